import { type GoImport, type GoNode, QUALIFIERS } from '../../model/go.ts';
import { textOf } from '../../model/go-tree.ts';
import { compareText } from '../../model/words.ts';
import { lineEnd, lineStart } from '../lines.ts';
import { defaultName, type SourceFile } from './file.ts';

const splice = (text: string, start: number, end: number, added = ''): string =>
  text.slice(0, start) + added + text.slice(end);
const isStandard = (path: string): boolean => !path.split('/')[0]?.includes('.');

function affinity(a: string, b: string): number {
  const [ours, theirs] = [a.split('/'), b.split('/')];
  const differing = ours.findIndex((part, index) => part !== theirs[index]);
  return isStandard(a) === isStandard(b) ? 1 + (differing < 0 ? ours.length : differing) : 0;
}

/** The runs of adjacent import lines, each of which gofmt sorts. */
function runsOf({ text, imports }: SourceFile): GoImport[][] {
  const runs: GoImport[][] = [];
  for (const spec of imports) {
    const last = runs.at(-1);
    if (last && /^.*\n[ \t]*$/.test(text.slice(last.at(-1)?.span[1], spec.start))) last.push(spec);
    else runs.push([spec]);
  }
  return runs;
}

function withImport(file: SourceFile, path: string, name: string): string {
  const { text, importDeclarations, declarations } = file;
  const spec = name === defaultName(path) && !/^v\d/.test(name) ? `"${path}"` : `${name} "${path}"`;
  const isListed = ({ start }: GoImport): boolean => /^\s+$/.test(text.slice(lineStart(text, start), start));
  const runs = runsOf(file).filter((run) => run.every(isListed));
  const score = (run: GoImport[]): number => Math.max(...run.map((other) => affinity(path, other.path)));
  const [best] = runs.toSorted((a, b) => score(b) - score(a));
  if (!best) {
    const single = file.imports.find((one) => one.path !== 'C');
    const declaration = importDeclarations.find(({ end }) => end === single?.span[1]);
    if (!single || !declaration) {
      const end = lineEnd(text, (importDeclarations.at(-1) ?? declarations[0])?.end ?? 0);
      return splice(text, end, end, `\n\nimport ${spec}`);
    }
    const end = lineEnd(text, declaration.end);
    const listed = splice(text, declaration.start, end, `import (\n\t${text.slice(single.start, end)}\n)`);
    return withImport(file.withText(listed), path, name);
  }
  if (score(best) === 0 && isStandard(path)) {
    const start = lineEnd(text, importDeclarations.findLast((one) => one.start < (best[0]?.start ?? 0))?.start ?? 0);
    return splice(text, start, start, `\n\t${spec}\n`);
  }
  const next = score(best) > 0 ? best.find((other) => compareText(other.path, path) > 0) : undefined;
  const at = next ? lineStart(text, next.start) - 1 : lineEnd(text, best.at(-1)?.start ?? 0);
  return splice(text, at, at, `${score(best) > 0 ? '' : '\n'}\n\t${spec}`);
}

function withoutImport({ text, importDeclarations, imports }: SourceFile, spec: GoImport): string {
  const declaration = importDeclarations.findLast(({ start }) => start < spec.start);
  const isAlone = imports.every(
    (other) => other === spec || !declaration || other.start < declaration.start || other.start > declaration.end,
  );
  const [from, to] = isAlone && declaration ? [declaration.start, declaration.end] : [spec.start, spec.span[1]];
  const [before, after] = [text.slice(0, lineStart(text, from)), text.slice(lineEnd(text, to) + 1)];
  // No blank line is left after an opening bracket, before a closing one, or beside another.
  if (/[(\n]\n$/.test(before) && after.startsWith('\n')) return before + after.slice(1);
  return before.endsWith('\n\n') && after.startsWith(')') ? before.slice(0, -1) + after : before + after;
}

/** The qualified name that a bare identifier refers to. */
type NameOf = (word: GoNode) => string | undefined;

function isUsed(file: SourceFile, { name, path }: GoImport, nameOf: NameOf): boolean {
  if (name === '.') return file.find(/(?<![\w.])[A-Z]\w*/g).some((word) => nameOf(word) === `${path}.${textOf(word)}`);
  const words = file.find(new RegExp(`(?<![\\w.])${name}(?=\\.)`, 'g'));
  return words.some(({ field }) => field === 'operand' || field === 'package');
}

/** Names the packages that the fixes refer to, imports those, and drops the imports whose last use they removed. */
export function settleImports(original: SourceFile, edited: string, nameOf: NameOf): SourceFile {
  const hidden = original.withText(edited.replace(QUALIFIERS, 'qualifier_.'));
  const wanted = new Set([...edited.matchAll(QUALIFIERS)].map(([, , path]) => path));
  const unused = hidden.imports.filter(
    (spec) =>
      /^(?:\w+|\.)$/.test(spec.name) &&
      !wanted.has(spec.path) &&
      !isUsed(hidden, spec, nameOf) &&
      isUsed(original, spec, nameOf),
  );
  const kept = hidden.imports.filter((spec) => !unused.includes(spec) && spec.name !== '_');
  const names = new Map(kept.map(({ path, name }) => [path, name]));
  const added = new Map<string, string>();
  const isTaken = (name: string): boolean =>
    [...names.values()].includes(name) ||
    hidden.find(new RegExp(`(?<![\\w./"])${name}\\b(?!")`, 'g')).some(({ type }) => type === 'identifier');
  const named = edited.replace(QUALIFIERS, (_, alias: string, path: string) => {
    if (!names.has(path)) {
      let name = alias;
      for (let suffix = 2; isTaken(name); suffix++) name = `${alias}_${suffix}`;
      names.set(path, name);
      added.set(path, name);
    }
    return names.get(path) === '.' ? '' : `${names.get(path)}.`;
  });
  let file = original.withText(named);
  for (const [path, name] of added) file = file.withText(withImport(file, path, name));
  for (const { path, name } of unused) {
    const spec = file.imports.find((other) => other.path === path && other.name === name);
    if (spec) file = file.withText(withoutImport(file, spec));
  }
  return file.withText(sorted(file, original));
}

/** A path that was edited in place may now belong elsewhere in its run. */
function sorted(file: SourceFile, original: SourceFile): string {
  let { text } = file;
  for (const run of runsOf(file)) {
    if (run.every(({ path }) => original.imports.some((old) => old.path === path))) continue;
    const lineOf = ({ start }: GoImport): string =>
      file.text.slice(lineStart(file.text, start), lineEnd(file.text, start));
    const lines = run.toSorted((a, b) => compareText(a.path, b.path)).map(lineOf);
    text = splice(text, lineStart(text, run[0]?.start ?? 0), lineEnd(text, run.at(-1)?.start ?? 0), lines.join('\n'));
  }
  return text;
}
