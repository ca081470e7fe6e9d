// A type is a string: Go's own spelling with full import paths, no spaces, and results always in brackets, as in
// `func(context.Context,...k8s.io/api/core/v1.Pod)(error)`. A type parameter is `?T`, and a channel `chan:T`.

export interface Signature {
  parameters: string[];
  results: string[];
}

export const QUALIFIED_NAMES = /\w[\w./-]*\.[A-Z]\w*/g;

function closing(text: string, open: number): number {
  let depth = 0;
  for (let index = open; index < text.length; index++) {
    if (text[index] === '(' || text[index] === '[') depth++;
    else if ((text[index] === ')' || text[index] === ']') && --depth === 0) return index;
  }
  return text.length;
}

export function splitTypes(list: string): string[] {
  const types: string[] = [];
  let start = 0;
  for (let index = 0; index < list.length; index++) {
    if (list[index] === '(' || list[index] === '[') index = closing(list, index);
    else if (list[index] === ',') {
      types.push(list.slice(start, index));
      start = index + 1;
    }
  }
  return list === '' ? [] : [...types, list.slice(start)];
}

export function signatureOf(type: string | undefined): Signature | undefined {
  if (!type?.startsWith('func(')) return undefined;
  const end = closing(type, 4);
  return { parameters: splitTypes(type.slice(5, end)), results: splitTypes(type.slice(end + 2, -1)) };
}

/** What a slice, map or channel holds. */
export function elementOf(type: string | undefined): string | undefined {
  if (type?.startsWith('map[')) return type.slice(closing(type, 3) + 1);
  return /^(?:\[\]|\.\.\.|chan:)(.*)/.exec(type ?? '')?.[1];
}

/** Without a pointer or type arguments. */
export function namedType(type: string | undefined): string {
  return type?.replace(/^\*+/, '').replace(/(?<=\.\w+)\[.*/, '') ?? '';
}

/** The import path, and then the symbol and its member if the name has those. */
export function splitName(name: string): [path: string, symbol?: string, member?: string] {
  const slash = name.lastIndexOf('/') + 1;
  const dot = name.indexOf('.', slash);
  if (dot < 0) return [name];
  const next = name.indexOf('.', dot + 1);
  const path = name.slice(0, dot);
  return next < 0 ? [path, name.slice(dot + 1)] : [path, name.slice(dot + 1, next), name.slice(next + 1)];
}

/** As a person would write a type or a name. */
export function spell(type: string): string {
  return type
    .replace(/\w[\w.-]*\/(?:[\w.-]+\/)*/g, '')
    .replaceAll('controller-runtime.', 'ctrl.')
    .replaceAll(')()', ')')
    .replace(/\)\(([^(),]+)\)/g, ') $1')
    .replaceAll(')(', ') (')
    .replaceAll(',', ', ')
    .replaceAll('chan:', 'chan ')
    .replaceAll('?', '');
}
