import type { GoPin } from '../../model/go.ts';

export interface GoMod {
  path: string | undefined;
  /** With replacements applied. A module that is replaced by a folder has no version, and is left out. */
  pins: GoPin[];
  /** The modules that are replaced by a folder. */
  local: string[];
}

export function parseGoMod(text: string): GoMod {
  const pins = new Map<string, GoPin>();
  const replaced = new Map<string, GoPin | undefined>();
  let path: string | undefined;
  let block: string | undefined;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const written = line.replace(/(?:^|\s)\/\/.*/, '');
    const words: string[] = written.replaceAll('"', '').match(/[()]|[^\s()]+/g) ?? [];
    if (block) words.unshift(block);
    const [verb, name = '', ...rest] = words;
    const pin = (module: string, version: string): GoPin => {
      const start = index + written.lastIndexOf(version);
      return { name: module, version, span: [start, start + version.length] };
    };
    const version = rest.at(-1) ?? '';
    if (name === '(') block = version === ')' ? undefined : verb;
    else if (name === ')') block = undefined;
    else if (verb === 'module') path ??= name || undefined;
    else if (verb === 'go') pins.set('go', pin('go', name));
    else if (verb === 'require' && version) pins.set(name, pin(name, version));
    else if (verb === 'replace' && version) replaced.set(name, /^v\d/.test(version) ? pin(name, version) : undefined);
  }
  return {
    path,
    pins: [...pins.values()].flatMap((pin) => (replaced.has(pin.name) ? (replaced.get(pin.name) ?? []) : pin)),
    local: [...replaced].filter(([, pin]) => !pin).map(([name]) => name),
  };
}

const TOOLS: Record<string, RegExp> = {
  'sigs.k8s.io/controller-tools':
    /^[^#\n]*?(?:\bCONTROLLER_(?:GEN|TOOLS)_VER(?:SION)?\s*[:?]*=\s*|\/controller-gen@)(v?\d+\.\d+\.\d+)/gm,
  'sigs.k8s.io/kind': /^[^#\n]*?(?:\bKIND_VER(?:SION)?\s*[:?]*=\s*|sigs\.k8s\.io\/kind@)(v?0\.\d+\.\d+)/gm,
};

/** The versions of controller-gen and kind that a makefile installs. */
export function toolPins(makefile: string): GoPin[] {
  return Object.entries(TOOLS).flatMap(([name, pattern]) =>
    [...makefile.matchAll(pattern)].map(({ 0: match, 1: version = '', index }): GoPin => {
      const end = index + match.length;
      return { name, version, span: [end - version.length, end] };
    }),
  );
}
