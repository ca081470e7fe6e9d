import { CONTROLLER_RUNTIME, type GoDeclaration, type GoLibrary, type GoModule, type GoNode } from '../../model/go.ts';
import {
  argumentsOf,
  bare,
  callOf,
  enclosing,
  FUNCTIONS,
  field,
  literalOf,
  targetsOf,
  valueOfKey,
} from '../../model/go-tree.ts';
import { namedType, signatureOf, spell, splitName } from '../../model/go-types.ts';
import type { Release } from '../../model/release.ts';
import { code, count } from '../../model/words.ts';

export interface Misfit {
  /** Completes "X ...". */
  says: string;
  isSure: boolean;
}

const sure = (says: string): Misfit => ({ says, isSure: true });

const typeAt = (parameters: string[], index: number): string =>
  (parameters[index] ?? parameters.at(-1) ?? '').replace(/^\.\.\./, '');

function hasEnough(given: GoNode[], parameters: string[]): boolean {
  const isVariadic = parameters.at(-1)?.startsWith('...') ?? false;
  if (given.at(-1)?.type === 'variadic_argument') return isVariadic && given.length === parameters.length;
  return isVariadic ? given.length >= parameters.length - 1 : given.length === parameters.length;
}

/** Holds code that was written for one release of a library against another. */
export class Fit {
  constructor(
    private readonly module: GoModule,
    private readonly library: GoLibrary,
    private readonly before: Release,
    private readonly after: Release,
  ) {}

  /** With a named function type spelled out. */
  private expand(type: string, release: Release): string {
    const declaration = this.library.at(this.module.canonical(type), release);
    return this.module.canonical(declaration?.type.startsWith('func(') ? declaration.type : type);
  }

  private ofValue(value: GoNode | undefined, old: string, next: string, says: string): Misfit | undefined {
    const [was, is] = [this.expand(old, this.before), this.expand(next, this.after)];
    if (was === is || is === 'any' || is.includes('?') || !value || value.type === 'nil') return undefined;
    const type = this.module.typeOf(value);
    if (!type)
      return /_literal$|^(?:true|false)$/.test(value.type) && is.startsWith('*') ? sure(says) : { says, isSure: false };
    const given = this.expand(type, this.after);
    const owner = this.library.at(namedType(given), this.after);
    // A value whose own type goes or changes its kind is reported where it is made.
    if (given === is || (bare(value)?.type === 'composite_literal' && owner?.kind === 'func')) return undefined;
    const isInterface = (one: string, release: Release): boolean => this.library.at(one, release)?.kind === 'interface';
    if (namedType(given) === namedType(is) && isInterface(is, this.after)) return undefined;
    const isForeign = splitName(was)[0] !== splitName(is)[0] && isInterface(was, this.before);
    if (isForeign && splitName(namedType(given))[0] === splitName(was)[0]) return sure(says);
    if (given !== was) return undefined;
    // A type of another module may be an interface that the old value satisfies, or an alias.
    const isConcrete = /^(?:[*[]|func\(|map\[|\w+$)/.test(is) || this.library.at(is, this.after)?.kind === 'struct';
    return { says, isSure: isConcrete };
  }

  private ofResults(call: GoNode, was: string[], is: string[]): Misfit | undefined {
    // The rule for validators knows more of their calls.
    if (was.length === is.length || is[0] === `${CONTROLLER_RUNTIME}/webhook/admission.Warnings`) return undefined;
    const isReturned = call.parent?.parent?.type === 'return_statement' && call.parent.children.length === 1;
    const outer = isReturned ? signatureOf(this.module.typeOf(enclosing(call, ...FUNCTIONS))) : undefined;
    const expected = targetsOf(call)?.length ?? outer?.results.length;
    const says = `returns ${count(is.length, 'value')}`;
    if (expected !== undefined) return expected === is.length ? undefined : sure(says);
    return is.length > 1 && call.parent?.type !== 'expression_statement' ? { says, isSure: false } : undefined;
  }

  private ofArguments(given: GoNode[], was: string[], is: string[]): Misfit | undefined {
    const says = `takes ${code(spell(`(${is})`))}`;
    if (!hasEnough(given, is)) {
      // One call may fill several parameters with its results.
      return given.length === 1 && this.module.typeOf(given[0])?.startsWith('(') ? undefined : sure(says);
    }
    // A call that could not have been made before has been adapted.
    if (!hasEnough(given, was)) return undefined;
    const misfits = given.flatMap(
      (value, index) => this.ofValue(value, typeAt(was, index), typeAt(is, index), says) ?? [],
    );
    return misfits.find(({ isSure }) => isSure) ?? misfits[0];
  }

  private ofCall(call: GoNode, old: GoDeclaration, next: GoDeclaration): Misfit | undefined {
    const [was, is] = [signatureOf(old.type), signatureOf(next.type)];
    if (!was || !is) return undefined;
    const misfits = [
      this.ofArguments(argumentsOf(call), was.parameters, is.parameters),
      this.ofResults(call, was.results, is.results),
    ];
    return misfits.find((misfit) => misfit?.isSure) ?? misfits.find(Boolean);
  }

  misfit(node: GoNode, name: string): Misfit | undefined {
    const [old, next] = [this.library.at(name, this.before), this.library.at(name, this.after)];
    if (!old || !next) return undefined;
    const isType = node.type === 'qualified_type' || node.type === 'type_identifier';
    if (old.kind === 'struct' && next.kind === 'func' && isType) return sure('is a function, not a struct');
    if (old.kind === 'struct' && next.kind === 'interface' && (literalOf(node) || node.parent?.type === 'pointer_type'))
      return sure('is an interface, not a struct');
    const call = callOf(node);
    if (call) return this.ofCall(call, old, next);
    if (old.kind !== 'field') return undefined;
    if (next.kind === 'method') return sure('is a method, not a field');
    const says = `has the type ${code(spell(next.type))}`;
    if (node.type === 'identifier') return this.ofValue(valueOfKey(node), old.type, next.type, says);
    const isSet = node.parent?.field === 'left' && node.parent.children.length === 1;
    if (isSet) return this.ofValue(field(node.parent?.parent, 'right')?.children[0], old.type, next.type, says);
    const isSame = this.expand(old.type, this.before) === this.expand(next.type, this.after);
    return isSame || node.field === 'operand' ? undefined : { says, isSure: false };
  }
}
