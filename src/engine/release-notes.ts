import { type Change, KUBERNETES, type Product } from '../model/change.ts';
import { unique } from '../model/collections.ts';
import { COMPONENTS, TOOLS } from '../model/programs.ts';
import { compareReleases, isBefore } from '../model/release.ts';
import type { InputKind, ReleaseNote } from '../model/release-notes.ts';
import { compareSeverities, type Upgrade } from '../model/report.ts';
import { compareText } from '../model/words.ts';
import { severityOf, WORDING } from './judge.ts';
import { spanOf } from './spans.ts';

const INPUTS: readonly [RegExp, InputKind][] = [
  [/^go\b/, 'go'],
  [/kubectl|kubeadm |helm|^variable|operand/, 'script'],
  [/^(?:flag|command|admission|switch|node-label)\b/, 'flags'],
  [/^gate\b/, 'gates'],
  [/^(?:config|configuration|settings)\b/, 'config'],
  [/^(?:metric|scrape)/, 'rules'],
  [/^corefile/, 'corefile'],
  [/^(?:Node$|platform|count of)/, 'cluster'],
];
const READ_BY: readonly [RegExp, string][] = [
  [/^(?:admission|switch)\b|Encryption|Admission(?:Configuration)?$|audit\.k8s/, 'kube-apiserver'],
  [/kubescheduler|Scheduler/, 'kube-scheduler'],
  [/KubeProxy/, 'kube-proxy'],
  [/Kubelet|^Node$|^node-label/, 'kubelet'],
  [/ClusterConfiguration/, 'kubeadm'],
  [/Kubeconfig|^first operand/, 'kubectl'],
];

const inputOf = (key: string): InputKind =>
  key.startsWith('helm-') ? 'manifest' : (INPUTS.find(([words]) => words.test(key))?.[1] ?? 'manifest');

function componentsOf(key: string): string[] {
  const named = [...COMPONENTS, ...TOOLS].filter((program) => key.includes(program));
  const known = named.length > 0 ? named : READ_BY.filter(([words]) => words.test(key)).map(([, program]) => program);
  if (known.length > 0) return known;
  return key.startsWith('gate ') ? [...COMPONENTS] : inputOf(key) === 'manifest' ? ['api'] : [];
}

function noteOf(change: Change, product: string, from: string, to: string): ReleaseNote[] {
  const { id, title, advice, details, sources, subjects, history } = change;
  const crossed = history.filter(({ at }) => isBefore(from, at) && !isBefore(to, at));
  const step = crossed.findLast(({ status, says }) => status !== 'ok' || says);
  if (!step) return [];
  const isNews = step.status === 'ok';
  return [
    {
      id,
      product,
      release: step.at,
      severity: severityOf(step),
      status: step.status,
      title,
      says: step.says ?? WORDING[step.status],
      advice: isNews ? 'Nothing need change.' : advice,
      ...(details && { details }),
      components: product === KUBERNETES ? unique(subjects.flatMap(componentsOf)) : [product],
      inputs: subjects.length > 0 ? unique(subjects.map(inputOf)) : ['none'],
      sources,
    },
  ];
}

export function releaseNotes(products: readonly Product[], upgrade: Upgrade): ReleaseNote[] {
  const notes = products.flatMap((product) => {
    const { span, doubt } = spanOf(product, upgrade) ?? {};
    const own = span ? product.changes.flatMap((change) => noteOf(change, product.name, span.from, span.to)) : [];
    return doubt
      ? own.map(
          (note): ReleaseNote => ({
            ...note,
            severity: note.severity === 'error' ? 'warning' : note.severity,
            advice: `${doubt.because} ${note.advice}`,
          }),
        )
      : own;
  });
  const position = ({ product }: ReleaseNote): number => products.findIndex(({ name }) => name === product);
  return notes.sort(
    (a, b) =>
      compareSeverities(a, b) ||
      position(a) - position(b) ||
      compareReleases(a.release, b.release) ||
      compareText(a.id, b.id),
  );
}
