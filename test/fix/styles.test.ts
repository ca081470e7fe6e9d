import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/syntax/parse.ts';
import { runs } from '../support/fuzz.ts';
import { OLD_OBJECTS, OTHER_OLD_OBJECTS } from '../support/old-objects.ts';
import { blocking, fixText } from '../support/project.ts';

const FIXTURES = [...Object.values(OLD_OBJECTS).flatMap(Object.values), ...OTHER_OLD_OBJECTS];

/** Writes a value in a style that `pick` chooses afresh at each node. Equal collections may share an anchor. */
function write(root, pick) {
  const anchors = new Map();
  let comments = 0;
  const comment = () => `# note ${comments++};`;
  const trailing = () => (pick(4) === 0 ? `${' '.repeat(1 + pick(3))}${comment()}` : '');
  const scalar = (value) => {
    if (typeof value !== 'string' || value.includes('\n')) return JSON.stringify(value);
    const plain = /^[a-z][\w./-]{3,}$/i.test(value) ? [value, value] : [];
    return [`"${value}"`, `'${value}'`, ...plain][pick(2 + plain.length)];
  };
  const entries = (value) => {
    const all = Object.entries(value);
    const turn = pick(3) === 0 ? pick(all.length || 1) : 0;
    return [...all.slice(turn), ...all.slice(0, turn)];
  };

  function flow(value, gap) {
    if (typeof value !== 'object') return scalar(value);
    if (Array.isArray(value)) return `[${value.map((item) => flow(item, gap)).join(`,${gap()}`)}]`;
    const pad = ' '.repeat(pick(2));
    const pairs = entries(value).map(([key, child]) => `${scalar(key)}: ${flow(child, gap)}`);
    return `{${pad}${pairs.map((pair, index) => (index > 0 ? `,${gap()}` : '') + pair).join('')}${pad}}`;
  }

  // What follows a key's colon or a dash at `column`.
  function block(value, column, isItem) {
    const line = (width) => `\n${' '.repeat(width)}`;
    if (typeof value === 'string' && value.endsWith('\n')) {
      return ` |${trailing()}${line(column + 2)}${value.trimEnd().replaceAll('\n', line(column + 2))}`;
    }
    if (typeof value !== 'object') return ` ${scalar(value)}${trailing()}`;
    const shared = anchors.get(JSON.stringify(value));
    if (shared && pick(2) === 0)
      return Array.isArray(value) || pick(2) ? ` *${shared}` : `${line(column + 2)}<<: *${shared}`;
    const anchor = pick(5) === 0 ? `a${comments++}` : undefined;
    const head = anchor ? ` &${anchor}` : '';
    let body = '';
    if (Object.keys(value).length === 0 || pick(5) === 0) {
      const gap = pick(3) === 0 ? () => trailing() + line(column + 3) : () => ' ';
      body = ` ${flow(value, gap)}${trailing()}`;
    } else {
      const inner = column + (Array.isArray(value) && !isItem ? pick(3) * 2 : 2 + pick(3));
      const members = collection(value, inner);
      const isCompact = isItem && !anchor && !/^\s*#|^\n\n/.test(members);
      body = isCompact ? ' '.repeat(inner - column - 1) + members.trimStart() : trailing() + members;
    }
    if (anchor) anchors.set(JSON.stringify(value), anchor);
    return head + body;
  }

  function collection(value, column) {
    const line = `\n${' '.repeat(column)}`;
    const lead = () => ['\n', line + comment(), `\n${comment()}`][pick(12)] ?? '';
    const members = Array.isArray(value) ? value.map((item) => [undefined, item]) : entries(value);
    return members
      .map(
        ([key, child]) =>
          `${lead()}${line}${key === undefined ? '-' : `${scalar(key)}:`}${block(child, column, key === undefined)}`,
      )
      .join('');
  }

  const text = collection(root, pick(6) === 0 ? 2 : 0).slice(1) + (pick(4) === 0 ? '' : '\n');
  return pick(3) === 0 ? text.replaceAll('\n', '\r\n') : text;
}

test('in any YAML style a fix gives the same value, keeps comments, and settles', async () => {
  const commentsOf = (text) => new Set(text.match(/# note \d+;/g));
  const input = fc.tuple(fc.array(fc.constantFrom(...FIXTURES), { minLength: 1, maxLength: 3 }), fc.gen());
  const property = fc.asyncProperty(input, async ([objects, generate]) => {
    const value = objects.length === 1 ? objects[0] : { apiVersion: 'v1', kind: 'List', items: objects };
    const styled = write(value, (bound) => generate(fc.noBias, fc.nat(bound - 1)));
    // A block scalar at the very end has no last line break.
    fc.pre(JSON.stringify(parseDocument(styled).value).length === JSON.stringify(value).length);
    const expected = await fixText(JSON.stringify(parseDocument(styled).value), { unsafe: true });
    const result = await fixText(styled, { unsafe: true });
    expect(blocking(result), styled).toEqual([]);
    expect(result.fixes.length).toBeGreaterThanOrEqual(objects.length);
    expect(parseDocument(result.text).value, styled).toEqual(JSON.parse(expected.text));
    expect(commentsOf(result.text), styled).toEqual(commentsOf(styled));
    expect(/[^\r]\n/.test(result.text)).toBe(/[^\r]\n/.test(styled));
  });
  await fc.assert(property, { ...runs(400), endOnFailure: true });
});
