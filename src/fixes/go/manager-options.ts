import type { Fix } from '../../model/change.ts';
import { CONTROLLER_RUNTIME, type GoModule, type GoNode, qualifier } from '../../model/go.ts';
import { elementsOf, enclosing, entriesOf, field, stringOf, textOf } from '../../model/go-tree.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { code } from '../../model/words.ts';
import { fixOf, manual } from '../edits.ts';
import { indentOf, replace, splice } from './edits.ts';

interface Group {
  key: string;
  open: string;
  close: string;
  /** By old option, its entry in the group. `$` is the value. */
  entries: Record<string, string>;
}

const from = (path: string, alias?: string): string => qualifier(`${CONTROLLER_RUNTIME}/${path}`, alias);

function groupsAt(target: Release): Group[] {
  const [webhook, cache, client] = [from('webhook'), from('cache'), from('client')];
  const namespace = isBefore(target, '0.16')
    ? 'Namespaces: []string{$}'
    : `DefaultNamespaces: map[string]${cache}.Config{$: {}}`;
  return [
    {
      key: 'WebhookServer',
      open: `${webhook}.NewServer(${webhook}.Options{`,
      close: '})',
      entries: { Host: 'Host: $', Port: 'Port: $', CertDir: 'CertDir: $', TLSOpts: 'TLSOpts: $' },
    },
    {
      key: 'Metrics',
      open: `${from('metrics/server', 'metricsserver')}.Options{`,
      close: '}',
      entries: { MetricsBindAddress: 'BindAddress: $' },
    },
    {
      key: 'Cache',
      open: `${cache}.Options{`,
      close: '}',
      entries: { SyncPeriod: 'SyncPeriod: $', Namespace: namespace },
    },
    {
      key: 'Client',
      open: `${client}.Options{`,
      close: '}',
      entries: { ClientDisableCacheFor: `Cache: &${client}.CacheOptions{DisableFor: $}` },
    },
  ];
}

/** Gathers options of `manager.Options` into the struct of the part that they configure. */
export function groupOptions(key: GoNode, module: GoModule, target: Release): Fix | undefined {
  const literal = enclosing(key, 'literal_value');
  const group = groupsAt(target).find(({ entries }) => textOf(key) in entries);
  if (key.parent?.field !== 'key' || !literal || !group) return undefined;
  const title = `move it into ${code(group.key)}`;
  const values = entriesOf(literal);
  if (values.has(group.key) || values.has(`New${group.key}`))
    return manual(title, 'that part is configured in two ways');
  const elements = elementsOf(literal);
  const [first, ...others] = elements.filter((element) => textOf(field(element, 'key')) in group.entries);
  if (!first) return undefined;
  const { text } = key.file;
  const gapBefore = (element: GoNode): [number, number] => [
    elements[elements.indexOf(element) - 1]?.end ?? 0,
    element.start,
  ];
  const isCommented = (element: GoNode): boolean =>
    /\/[/*]/.test(text.slice(...gapBefore(element))) || /^,? *\/[/*]/.test(text.slice(element.end, element.end + 80));
  if (others.some(isCommented)) return manual(title, 'a comment would lose its place');
  const entries = [first, ...others].map(
    (element) =>
      group.entries[textOf(field(element, 'key'))]?.replace('$', () => textOf(field(element, 'value'))) ?? '',
  );
  const indent = indentOf(first);
  const isInline = !textOf(literal).includes('\n') || (others.length === 0 && !textOf(first).includes('\n'));
  const body = isInline
    ? entries.join(', ')
    : `${entries.map((entry) => `\n${indent}\t${entry.includes('`') ? entry : entry.replaceAll('\n', '\n\t')},`).join('')}\n${indent}`;
  const mayBeEmpty =
    group.key === 'Cache' &&
    values.has('Namespace') &&
    !isBefore(target, '0.16') &&
    !stringOf(values.get('Namespace'), module);
  const edits = [
    replace(first, `${group.key}: ${group.open}${body}${group.close}`),
    ...others.map((element) => splice(gapBefore(element)[0], element.end, '')),
  ];
  return fixOf(title, edits, mayBeEmpty ? 'the namespace is never empty, which meant all of them' : undefined);
}
