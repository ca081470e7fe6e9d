import { append, memoize, remembered } from '../../model/collections.ts';
import type { GoDeclaration, GoLibrary, GoNotes, GoStep, GoSymbols } from '../../model/go.ts';
import { namedType, splitName, splitTypes } from '../../model/go-types.ts';
import { isBefore, type Release } from '../../model/release.ts';

const declarationIn = memoize(([, text, deprecated]: GoStep, module: string): GoDeclaration | undefined => {
  const [kind, type = ''] = text?.replaceAll('~', module).split(' ') ?? [];
  return kind ? { kind: kind as GoDeclaration['kind'], type, deprecated } : undefined;
});

export class Library implements GoLibrary {
  readonly module: string;
  readonly releases: GoSymbols['releases'];
  readonly known: Release[];
  readonly interfaces: string[] = [];
  private readonly steps = new Map<string, GoStep[]>();
  private readonly memberNames = new Map<string, string[]>();
  private readonly twins = new Map<string, string>();

  constructor(
    readonly product: string,
    symbols: GoSymbols,
    readonly notes: GoNotes,
  ) {
    this.module = symbols.module;
    this.releases = symbols.releases;
    this.known = Object.keys(symbols.releases);
    for (const [short, names] of Object.entries(symbols.packages)) {
      const path = short.replace('~', this.module);
      for (const [name, steps] of Object.entries(names)) {
        this.steps.set(name ? `${path}.${name}` : path, steps);
        if (steps.some(([, text]) => text?.startsWith('interface'))) this.interfaces.push(`${path}.${name}`);
        const [type, member] = name.split('.');
        if (member) append(this.memberNames, `${path}.${type}`, member);
      }
    }
    for (const [old, next] of Object.entries(notes.renamed))
      if (splitName(old).length === 1) this.twins.set(old, next).set(next, old);
  }

  private own(name: string, release: Release): GoDeclaration | undefined {
    const step = this.steps.get(name)?.findLast(([at]) => !isBefore(release, at));
    return step && declarationIn(step, this.module);
  }

  at(name: string, release: Release, depth = 0): GoDeclaration | undefined {
    const own = this.own(name, release);
    const [path, symbol, member] = splitName(name);
    if (own || !symbol || depth > 6) return own;
    // The symbols of a package that moved have one history, under either path.
    const twin = this.own(path, release) ? undefined : this.twins.get(path);
    if (twin) return this.own(twin, release) && this.at(twin + name.slice(path.length), release, depth + 1);
    const owner = member && this.own(`${path}.${symbol}`, release);
    if (!owner || !['struct', 'interface', 'alias', 'type'].includes(owner.kind)) return undefined;
    for (const inner of splitTypes(owner.type)) {
      const found = this.at(`${namedType(inner)}.${member}`, release, depth + 1);
      if (found) return found;
    }
    return undefined;
  }

  members(type: string, release: Release): string[] {
    return (this.memberNames.get(type) ?? []).filter((member) => this.own(`${type}.${member}`, release));
  }

  private isUnstable(name: string, past: GoStep[], release: Release): boolean {
    if (past.length < 2 && past[0]?.[2] === undefined) return false;
    const [path, symbol, member] = splitName(name);
    // What goes with its package or its type is reported there.
    const hasOwner = member ? this.at(`${path}.${symbol}`, release) : (this.own(path, release) ?? this.twins.has(path));
    if (!symbol || !hasOwner) return false;
    if (past.length !== 2 || past[1]?.[1]) return true;
    // It may live on in an embedded type or a moved package.
    const [was, is] = [this.own(name, past[0]?.[0] ?? release), this.at(name, release)];
    return was?.type !== is?.type || is?.deprecated !== undefined;
  }

  readonly unstable = remembered((release: Release) => {
    const names = new Map<string, string[]>();
    const upTo = new Set(this.known.filter((one) => !isBefore(release, one)));
    for (const [name, steps] of this.steps)
      if (
        this.isUnstable(
          name,
          steps.filter(([at]) => upTo.has(at)),
          release,
        )
      )
        append(names, name.slice(name.lastIndexOf('.') + 1), name);
    return names;
  });
}
