import type { GoNode } from '../../model/go.ts';
import { descendants, FUNCTIONS, field, textOf } from '../../model/go-tree.ts';
import { lineEnd, lineStart } from '../lines.ts';
import type { SourceFile } from './file.ts';

/** gofmt keeps a function on one line while its head and statements are no longer than this. */
const LONGEST_ONE_LINER = 100;

const CODE = /(?:[^"'`/]|\/(?![/*])|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`)/.source;

/** The columns that gofmt aligns over adjacent lines. Each gives the indent, the cell and what follows it. */
const COLUMNS = [
  /^(\t+)((?:[\w.]+|"[^"]*"):) +(\S.*,(?: +\/\/.*)?)$/,
  /^()(func .*?\S) +(\{(?: .* )?\}(?: +\/\/.*)?)$/,
  /^(\t+)(\w+ +[\w.*[\]]+) +(`[^`]*`(?: +\/\/.*)?)$/,
  new RegExp(`^(\\t*)((?!\\s)${CODE}+?) +(//.*)$`),
];

function unfold(func: GoNode): string | undefined {
  const [body, { text }] = [field(func, 'body'), func.file];
  const statements = body?.children[0]?.children.map(textOf) ?? [];
  if (!body || statements.length === 0 || textOf(func).includes('\n')) return undefined;
  const head = text.slice(func.start, body.start).trimEnd();
  if (head.length + statements.join('; ').length <= LONGEST_ONE_LINER) return undefined;
  const indent = /^\t*/.exec(text.slice(lineStart(text, func.start)))?.[0];
  const lines = statements.map((statement) => `\n${indent}\t${statement}`).join('');
  return `${text.slice(0, func.start)}${head} {${lines}\n${indent}}${text.slice(func.end)}`;
}

function unfoldOneLiners(file: SourceFile, old: ReadonlySet<string>): SourceFile {
  for (const { index } of file.text.matchAll(/\bfunc\b.*\}/g)) {
    if (old.has(file.text.slice(lineStart(file.text, index), lineEnd(file.text, index)))) continue;
    const node = file.nodeAt(index);
    const functions = node ? [node, ...descendants(node, 'func_literal')] : [];
    const text = functions
      .filter(({ type }) => FUNCTIONS.includes(type))
      .map(unfold)
      .find(Boolean);
    if (text) return unfoldOneLiners(file.withText(text), old);
  }
  return file;
}

const isBalanced = (line: string): boolean => {
  const code = line.replace(/"(?:[^"\\]|\\.)*"|`[^`]*`|\/\/.*/g, '');
  return code.split(/[({[]/).length === code.split(/[)}\]]/).length;
};

function align(lines: string[], column: RegExp, isTouched: (index: number) => boolean): void {
  const cellsOf = (index: number): string[] | undefined => {
    const cells = column.exec(lines[index] ?? '')?.slice(1);
    return cells && (column === COLUMNS.at(-1) || isBalanced(lines[index] ?? '')) ? cells : undefined;
  };
  for (let index = 0; index < lines.length; index++) {
    const indent = isTouched(index) ? cellsOf(index)?.[0] : undefined;
    if (indent === undefined) continue;
    let [first, last] = [index, index];
    while (cellsOf(first - 1)?.[0] === indent) first--;
    while (cellsOf(last + 1)?.[0] === indent) last++;
    const rows = lines.slice(first, last + 1).map((_, offset) => cellsOf(first + offset) ?? []);
    const width = Math.max(...rows.map(([, cell = '']) => [...cell].length));
    for (const [offset, [, cell = '', rest]] of rows.entries())
      lines[first + offset] = `${indent}${cell}${' '.repeat(width + 1 - [...cell].length)}${rest}`;
    index = last;
  }
}

/** Lays out the edited lines, and those that are aligned with them, as gofmt would. */
export function keepLayout(original: string, edited: SourceFile): string {
  const before = original.split('\n');
  const file = unfoldOneLiners(edited, new Set(before));
  const lines = file.text.split('\n');
  const pairs = new Set(before.map((line, index) => `${before[index - 1]}\n${line}`));
  const isNewPair = (index: number): boolean =>
    index < lines.length && !pairs.has(`${lines[index - 1]}\n${lines[index]}`);
  let offset = 0;
  const touched = lines.map((line, index) => {
    offset += line.length + 1;
    return (
      (isNewPair(index) || isNewPair(index + 1)) && file.nodeAt(offset - line.length - 1)?.type !== 'raw_string_literal'
    );
  });
  for (const column of COLUMNS) align(lines, column, (index) => touched[index] ?? false);
  return lines.join('\n');
}
