import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePorts } from '../../src/host/rehearsal/stage.ts';
import type { GeneratedApis } from '../../src/knowledge/generated.ts';
import { unique } from '../../src/model/collections.ts';
import { outputOf } from './probe.ts';

/** What `--runtime-config` may name: each group's versions, and each resource of `extensions`. */
export function switchesOf({ apis }: GeneratedApis): string[] {
  const names = Object.entries(apis).flatMap(([key, { resource }]) => {
    const [apiVersion = ''] = key.split(' ');
    return apiVersion.startsWith('extensions/') ? [apiVersion, `${apiVersion}/${resource}`] : [apiVersion];
  });
  return unique(names).filter((name) => name.includes('/'));
}

/** The API server reads the switches before its token file, so a missing one stops it if they do not. */
export async function refusedSwitches(folder: string, names: readonly string[]): Promise<string[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'seaworthy-probe-'));
  const key = join(scratch, 'key.pem');
  writeFileSync(
    key,
    generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
  );
  const refusedOf = async (some: readonly string[]): Promise<string[]> => {
    const output = await outputOf([
      `${folder}/kube-apiserver`,
      `--runtime-config=${some.map((name) => `${name}=true`)}`,
      `--token-auth-file=${scratch}/no-tokens`,
      `--etcd-servers=unix://${scratch}/no-etcd`,
      `--secure-port=${await freePorts(1)}`,
      `--cert-dir=${scratch}`,
      `--service-account-key-file=${key}`,
      `--service-account-signing-key-file=${key}`,
      '--service-account-issuer=https://issuer.invalid',
      '--bind-address=127.0.0.1',
      '--advertise-address=192.0.2.1',
    ]);
    if (output.includes('no-tokens')) return [];
    const [, groups = '', version] =
      /unknown api groups ([\w.,-]+)|([\w./-]+) (?:that )?has not been registered/.exec(output) ?? [];
    const refused = some.filter((name) => name === version || groups.split(',').includes(name.split('/')[0] ?? ''));
    if (refused.length === 0) throw new Error(output);
    return [...refused, ...(await refusedOf(some.filter((name) => !refused.includes(name))))];
  };
  try {
    return await refusedOf(names);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
