import { unique } from '../../model/collections.ts';
import type { Edit } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { listAt, stringAt } from '../../model/value.ts';
import { fillIn } from '../edits.ts';
import type { Conversion } from './conversion.ts';

const DEFAULT_USAGES = ['digital signature', 'key encipherment'];

// DER: an attribute's object identifier, then a string's tag and length, then its text.
const ORGANIZATION = '\x06\x03\x55\x04\x0a';
const COMMON_NAME = '\x06\x03\x55\x04\x03';
const ALTERNATIVE_NAMES = '\x06\x03\x55\x1d\x11';

function attributes(der: string, identifier: string): string[] {
  return der
    .split(identifier)
    .slice(1)
    .map((rest) => rest.slice(2, 2 + rest.charCodeAt(1)));
}

/** The signer that v1beta1 chose for a kubelet's request. Any other got `legacy-unknown`, which v1 refuses. */
function kubeletSigner(request: string, usages: readonly unknown[]): string | undefined {
  const pem = Buffer.from(request, 'base64').toString();
  const der = Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64').toString('latin1');
  const isNode =
    attributes(der, ORGANIZATION).join() === 'system:nodes' &&
    attributes(der, COMMON_NAME)[0]?.startsWith('system:node:');
  const isFor = (usage: string): boolean =>
    usages.length === 3 && [...DEFAULT_USAGES, usage].every((one) => usages.includes(one));
  if (!isNode) return undefined;
  if (der.includes(ALTERNATIVE_NAMES)) return isFor('server auth') ? 'kubernetes.io/kubelet-serving' : undefined;
  return isFor('client auth') ? 'kubernetes.io/kube-apiserver-client-kubelet' : undefined;
}

export const certificateRequest: Conversion = ({ value, isPatch }) => {
  if (isPatch) return { edits: [] };
  const written = listAt(value, 'spec', 'usages');
  const usages = unique(written);
  const edits: Edit[] = [
    ...fillIn(value, ['spec', 'usages'], DEFAULT_USAGES),
    ...(usages.length < written.length ? [{ op: 'set' as const, path: ['spec', 'usages'], value: usages }] : []),
    ...select(value, 'status.conditions.*').flatMap(({ path }) => fillIn(value, [...path, 'status'], 'True')),
  ];
  const signer = stringAt(value, 'spec', 'signerName');
  if (signer && signer !== 'kubernetes.io/legacy-unknown') return { edits };
  const withSigner = (name: string): Edit[] => [
    ...edits,
    { op: 'set', path: ['spec', 'signerName'], value: name, after: 'request' },
  ];
  const known = signer ? undefined : kubeletSigner(stringAt(value, 'spec', 'request') ?? '', usages);
  if (known) return { edits: withSigner(known) };
  if (
    usages.includes('client auth') &&
    usages.every((usage) => [...DEFAULT_USAGES, 'client auth'].includes(String(usage)))
  ) {
    const assumes = 'the certificate is for a client of the API server: v1 refuses the `legacy-unknown` signer';
    return { edits: withSigner('kubernetes.io/kube-apiserver-client'), assumes };
  }
  return {
    edits,
    impossible:
      'v1 refuses the `legacy-unknown` signer, and no built-in signer issues this certificate; set `signerName`',
  };
};
