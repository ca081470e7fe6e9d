import { lineStart } from './lines.ts';
import { readPlainScalar } from './scalars.ts';
import { isCollection, type Node, type Tree } from './tree.ts';

/** How a document is written, so that new text looks like the old. */
export interface Style {
  lineBreak: string;
  isJson: boolean;
  /** One level of indentation in a flow collection that spans lines. */
  flowIndent: string;
  /** Columns from a key to the keys, or to the dashes, under it. */
  mappingIndent: number;
  sequenceIndent: number;
  /** After a comma or colon on one line: nothing in minified JSON. */
  space: string;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** The white space that starts the line on which `offset` lies. */
export function indentOf(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

function firstIndent(text: string, node: Node, kind: Node['kind']): number | undefined {
  if (!isCollection(node) || node.flow) return undefined;
  for (const { key, value, start } of node.entries) {
    const isMatch = key && value.kind === kind && isCollection(value) && !value.flow;
    const found = isMatch ? columnOf(text, value.start) - columnOf(text, start) : firstIndent(text, value, kind);
    if (found !== undefined) return found;
  }
  return undefined;
}

export function detectStyle({ text, root }: Tree): Style {
  const first = isCollection(root) && root.flow ? root.entries[0] : undefined;
  const isJson = first !== undefined && /^(?:\{\s*)?"/.test(text.slice(first.start, first.start + 100));
  const mappingIndent = firstIndent(text, root, 'mapping') ?? 2;
  return {
    lineBreak: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
    isJson,
    flowIndent:
      (first && indentOf(text, first.start).slice(indentOf(text, root.start).length)) || ' '.repeat(mappingIndent),
    mappingIndent,
    sequenceIndent: firstIndent(text, root, 'sequence') ?? 0,
    space: isJson && first.key && first.value.start === first.key.end + 1 ? '' : ' ',
  };
}

/** Moves every line but the first from one indentation to another. */
export function reindent(text: string, from: string, to: string): string {
  if (from === to) return text;
  return text.replace(
    /(\r\n|\n|\r(?!\n))([ \t]*)(?![ \t])/g,
    (whole, lineBreak: string, indent: string, offset: number) => {
      const isEmptyLine = indent === '' && /[\r\n]/.test(text[offset + whole.length] ?? '');
      if (isEmptyLine) return whole;
      if (indent.startsWith(from)) return lineBreak + to + indent.slice(from.length);
      return indent.length > to.length ? lineBreak + to : whole;
    },
  );
}

/** Prints a scalar on one line, in the quotes that `like` starts with where those can hold it. */
export function printScalar(value: unknown, style: Style, like = ''): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  if (!style.isJson && like !== '"') {
    if (like === "'" && /^[ -~]*$/.test(value)) return `'${value.replaceAll("'", "''")}'`;
    if (/^[A-Za-z_/][\w./@+-]*(?::[\w.][\w./@+-]*)*$/.test(value) && readPlainScalar(value) === value) return value;
  }
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff]/g, escaped);
}
