import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { causeOf } from '../../model/errors.ts';
import { type Fields, fieldsAt, listAt, stringAt, valueAt } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import { bytesOf, type KubeContext } from './kubeconfig.ts';

export interface Credentials {
  headers: Record<string, string | string[]>;
  cert?: Buffer | string | undefined;
  key?: Buffer | string | undefined;
  /** In milliseconds since 1970. */
  expires: number;
}

/** Long enough for a login in a browser. */
const PLUGIN_TIMEOUT_MS = 5 * 60 * 1000;

function pluginRequest(exec: Fields, { cluster }: KubeContext, interactive: boolean): string {
  const extension = listAt(cluster?.fields, 'extensions').find(
    (one) => valueAt(one, 'name') === 'client.authentication.k8s.io/exec',
  );
  const info = () => ({
    ...Object.fromEntries(
      ['server', 'tls-server-name', 'insecure-skip-tls-verify', 'proxy-url'].map((key) => [key, cluster?.fields[key]]),
    ),
    'certificate-authority-data': bytesOf(cluster, 'certificate-authority')?.toString('base64'),
    config: valueAt(extension, 'extension'),
  });
  const spec = { interactive, ...(exec.provideClusterInfo === true && { cluster: info() }) };
  return JSON.stringify({ kind: 'ExecCredential', apiVersion: exec.apiVersion, spec });
}

/** As with kubectl, the plugin talks to the user on stderr. What it prints on stdout is never shown. */
async function runPlugin(exec: Fields, context: KubeContext): Promise<Fields> {
  const command = String(exec.command);
  const interactive = exec.interactiveMode !== 'Never' && process.stdin.isTTY === true;
  const settings = listAt(exec, 'env').map((one) => [stringAt(one, 'name'), String(valueAt(one, 'value') ?? '')]);
  const child = spawn(
    /[\\/]/.test(command) ? resolve(context.user?.folder ?? '', command) : command,
    listAt(exec, 'args').map(String),
    {
      env: {
        ...process.env,
        ...Object.fromEntries(settings),
        KUBERNETES_EXEC_INFO: pluginRequest(exec, context, interactive),
      },
      stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'inherit'],
      signal: AbortSignal.timeout(PLUGIN_TIMEOUT_MS),
    },
  );
  const plugin = `its credential plugin ${code(command)}`;
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]).catch((error) => {
    throw new Error(
      `${plugin} cannot be run (${causeOf(error)}) ${stringAt(exec, 'installHint') ?? ''}`.trim().replace(/\s+/g, ' '),
    );
  });
  if (status !== 0) throw new Error(`${plugin} exited with ${status}`);
  try {
    const granted = fieldsAt(JSON.parse(output), 'status');
    if (granted.token || granted.clientCertificateData) return granted;
  } catch {
    // The same answer as for JSON with no credential in it.
  }
  throw new Error(`${plugin} printed no ExecCredential with a token or a certificate`);
}

export async function credentialsOf(context: KubeContext): Promise<Credentials> {
  const { user } = context;
  const { fields = {} } = user ?? {};
  const provided = fieldsAt(fields, 'auth-provider', 'config');
  const stored =
    bytesOf(user, 'tokenFile')?.toString() ?? fields.token ?? provided['id-token'] ?? provided['access-token'];
  if (fields['auth-provider'] && !stored)
    throw new Error('its `auth-provider` holds no token yet; run kubectl once, or use an `exec` plugin');
  const granted = fields.exec && !stored ? await runPlugin(fieldsAt(fields, 'exec'), context) : {};
  const token = String(stored ?? granted.token ?? '').trim();
  const basic =
    fields.username && `Basic ${Buffer.from(`${fields.username}:${fields.password ?? ''}`).toString('base64')}`;
  const headers = {
    authorization: token ? `Bearer ${token}` : String(basic || ''),
    'impersonate-user': stringAt(fields, 'as') ?? '',
    'impersonate-group': listAt(fields, 'as-groups').map(String),
  };
  return {
    headers: Object.fromEntries(Object.entries(headers).filter(([, value]) => value.length > 0)),
    cert: stringAt(granted, 'clientCertificateData') ?? bytesOf(user, 'client-certificate'),
    key: stringAt(granted, 'clientKeyData') ?? bytesOf(user, 'client-key'),
    expires: Date.parse(stringAt(granted, 'expirationTimestamp') ?? '') || Number.POSITIVE_INFINITY,
  };
}
