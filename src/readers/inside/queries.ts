import { LimitError, MAX_QUERY_LENGTH } from '../../model/limits.ts';
import { walkMappings } from '../../model/select.ts';
import type { Fields, Path } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';

const DASHBOARD = { atMost: 'warning', because: 'The panel goes empty.' } as const;
const KEPT = { atMost: 'warning', because: 'The `keep` rule drops whatever takes its place.' } as const;
export const MENTIONS_SCRAPE = /\/metrics\/resource\/v1alpha1|\/stats\/container|\/spec\b/;

/** Grafana's variables and its own functions are not PromQL. Each becomes text of the same length that is. */
function withoutGrafana(text: string): string {
  return text
    .replace(/\[\s*(?:\$\{?\w+\}?|\[\[\w+\]\])[^\]]*\]/g, (range) => `[1m${']'.padStart(range.length - 3)}`)
    .replace(/^\s*(?:label_values|query_result)\(/, (call) => '('.padStart(call.length))
    .replace(/,\s*\w+\s*(?=\)\s*$)/, (label) => (/^\s*label_values/.test(text) ? ' '.repeat(label.length) : label));
}

function readQuery(passage: Passage, scope: Scope, label: string | undefined): void {
  if (passage.text.length > MAX_QUERY_LENGTH) throw new LimitError('it has a query of over 64 kB');
  const query = scope.kit.parsers.promql(withoutGrafana(passage.text));
  const beside = query.metrics.map(({ name }) => name);
  const assumes = label === undefined ? 'the panel need not show what was recorded under the old name' : undefined;
  for (const { name, start, end } of query.metrics) {
    const rename = (to: string): ReturnType<Passage['splice']> => passage.splice(start, end, to);
    const at = passage.place(start, end);
    scope.add(['metric'], { name, what: `metric ${code(name)}`, at, beside, rename, assumes }, label);
  }
  // A query that makes a label itself does not depend on the exporter for it.
  const isMade = (name: string): boolean =>
    new RegExp(`label_(?:replace|join)[\\s\\S]*,\\s*["']${name}["']\\s*,\\s*["']\\W`).test(passage.text);
  for (const { name, start, end, metrics, isGrouping } of query.labels) {
    if (metrics.length === 0 || (isGrouping && isMade(name))) continue;
    scope.add(
      ['metric-label'],
      {
        name,
        what: `label ${code(name)}`,
        at: passage.place(start, end),
        beside: metrics,
        assumes: isGrouping ? 'legends, alert texts and routes that read the label are changed too' : assumes,
        rename: (to) => passage.splice(start, end, to),
      },
      label,
    );
  }
  if (query.isWellFormed || /[$\uE000]|\{\{|\[\[/.test(passage.text)) return;
  const [reason, remedy] = ['it is not valid PromQL, so some of its metrics may have been missed', 'correct it'];
  scope.gap(passage.place(0, 0), { what: label ?? 'a query', reason, remedy, blocking: false });
}

/** The whole names that a relabelling lets through, as the alternatives of its regular expression. */
function readKept(rule: Fields, path: Path, scope: Scope): void {
  const { regex } = rule;
  if (typeof regex !== 'string' || !/^keep$/i.test(String(rule.action))) return;
  if (String(rule.sourceLabels ?? rule.source_labels) !== '__name__') return;
  const passage = new Passage(regex, [...path, 'regex']);
  const alternatives = regex.replace(/^\^?\((?:\?:)?([^()]*)\)\$?$/, (all, inner) =>
    `${inner} `.padStart(all.lastIndexOf(')') + 1),
  );
  const ungrouped = alternatives.replace(/\(.*\)/g, (group) => '.'.repeat(group.length));
  const names = [...ungrouped.matchAll(/(?<=^|[|^ ])\w+(?=$|[|$ ])/g)];
  const beside = names.map(([name]) => name);
  for (const { 0: name, index } of names) {
    const at = passage.place(index, index + name.length);
    scope.doubting(KEPT).add(['metric'], { name, what: `metric ${code(name)}`, at, beside });
  }
}

/** The queries of alerting and recording rules and of dashboards, and the paths and metrics that are scraped. */
export function readQueries(root: unknown, base: Path, outer: Scope): void {
  walkMappings(root, base, (holder, path) => {
    const rule = holder.alert ?? holder.record;
    const isVariable = path.includes('templating');
    for (const key of isVariable ? ['query', 'definition'] : ['expr']) {
      const text = holder[key];
      if (typeof text !== 'string' || !outer.kit.watchedMetrics.test(text)) continue;
      const scope = rule === undefined ? outer.doubting(DASHBOARD) : outer;
      readQuery(new Passage(text, [...path, key]), scope, rule === undefined ? undefined : `rule ${rule}`);
    }
    readKept(holder, path, outer);
    for (const key of ['metrics_path', 'replacement', 'path']) {
      const text = holder[key];
      if (typeof text !== 'string' || !MENTIONS_SCRAPE.test(text)) continue;
      if (key === 'path' && !/ndpoints$/.test(String(path.at(-2)))) continue;
      const passage = new Passage(text, [...path, key]);
      outer.add(['scrape-path'], {
        name: key,
        what: 'a scrape path',
        at: passage.place(),
        value: text,
        inValue: (start, end) => passage.place(start, end),
      });
    }
    return true;
  });
}
