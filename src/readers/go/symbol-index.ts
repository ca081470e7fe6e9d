import { append, groupBy, remembered } from '../../model/collections.ts';
import type { GoNode } from '../../model/go.ts';
import { field, textOf } from '../../model/go-tree.ts';
import { splitName } from '../../model/go-types.ts';
import type { Stretch } from '../../model/location.ts';
import type { SourceFile } from '../../syntax/go/file.ts';
import { declaredBy } from './scopes.ts';

const FUNCTION = /func\s*(?:\(\s*(?:\w+\s+|\w+(?=\*))?\*?\s*(\w+)[^)]*\)\s*)?(\w+)/y;
const NAMES = /(?:^(?:var|const|type)\s*\(?|[\n;])\s*(\w+(?:\s*,\s*\w+)*)/g;

/** The names that a declaration may hold, going by its text. A method's is `Type.Method`. */
function likelyNames(text: string, { start, end }: Stretch): string[] {
  FUNCTION.lastIndex = start;
  const [, receiver, name] = FUNCTION.exec(text) ?? [];
  if (name) return [receiver ? `${receiver}.${name}` : name];
  const whole = text.slice(start, end);
  const searched = /^\w+\s*\(/.test(whole) ? whole : (whole.split('\n', 1)[0] ?? '');
  return [...searched.matchAll(NAMES)].flatMap(([, names = '']) => names.split(/\s*,\s*/));
}

/** Finds a module's top-level declarations by name, and parses no others. */
export class SymbolIndex {
  private readonly files: Map<string, SourceFile[]>;

  constructor(files: readonly SourceFile[]) {
    this.files = groupBy(files, ({ packagePath }) => packagePath);
  }

  private readonly namesIn = remembered((path) => {
    const names = new Map<string, [SourceFile, Stretch][]>();
    for (const file of this.files.get(path) ?? [])
      for (const declaration of file.declarations)
        for (const name of likelyNames(file.text, declaration)) append(names, name, [file, declaration]);
    return names;
  });

  inPackage(path: string, name: string): GoNode | undefined {
    for (const [file, declaration] of this.namesIn(path).get(name) ?? []) {
      const tree = file.treeOf(declaration);
      const found = field(tree, 'name') ?? (tree && declaredBy(tree).find((word) => textOf(word) === name));
      if (found) return found;
    }
    return undefined;
  }

  lookUp(name: string): GoNode | undefined {
    // The path of a module's root may end in a host's name, which has dots of its own.
    const path = [name.replace(/\.\w+$/, ''), name.replace(/\.\w+\.\w+$/, '')].find((one) => this.files.has(one));
    return this.inPackage(path ?? splitName(name)[0], name.slice((path?.length ?? 0) + 1));
  }
}
