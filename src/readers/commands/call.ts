import { COMPONENTS } from '../../model/programs.ts';
import type { Call, Term } from '../../model/term.ts';
import { code } from '../../model/words.ts';
import type { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import type { Argument } from './arguments.ts';
import { CONTAINER, type Dialect, HELM, UNKNOWN } from './dialects.ts';
import { addFlags, type Flag, literal, unknownValue, valuesOf } from './flags.ts';

/** These take a value only after `=`. */
const OPTIONAL_VALUE = new Set(['dry-run', 'cascade', 'validate', 'version']);
const MAY_HOLD_FLAGS = /ARG|OPT|FLAG|PARAM|EXTRA|^[@*]$/i;

/** Tells subcommands, flags and operands apart as cobra does. */
class CommandLine {
  /** The program, then that with each further subcommand. */
  readonly commands: { name: string; word?: Argument }[];
  readonly flags: Flag[] = [];
  readonly operands: Argument[] = [];
  readonly unknown: Argument[] = [];
  hasDashes = false;
  operandsBeforeFlag = 0;
  private readonly isComponent: boolean;

  constructor(
    program: string,
    private readonly rest: Argument[],
    private readonly programs: Dialect,
  ) {
    this.commands = [{ name: program }];
    this.isComponent = COMPONENTS.includes(program);
    for (let word = rest.shift(); word && !this.hasDashes; word = rest.shift()) {
      const { text } = word.text;
      if (text === '--') this.hasDashes = true;
      else if (/^--[\w.-]+(?:=|$)/.test(text)) this.readLong(word);
      else if (/^-[a-zA-Z]/.test(text)) this.readShort(word);
      else this.readOperand(word);
    }
    // A flag may come before the subcommand that defines it.
    for (const flag of this.flags) flag.owner = this.ownerOf(flag.name) ?? this.command;
  }

  get command(): string {
    return this.commands.at(-1)?.name ?? '';
  }

  private ownerOf(flag: string): string | undefined {
    return this.commands.findLast(({ name }) => this.programs.releasesWith(`flag ${name} --${flag}`))?.name;
  }

  private isOptional(name: string): boolean {
    return OPTIONAL_VALUE.has(name) && !(name === 'version' && this.programs === HELM);
  }

  private takesNext(name: string): boolean {
    const next = this.rest[0];
    if (!next || next.text.text.startsWith('--') || this.isOptional(name)) return false;
    if (this.programs.takesValue(`flag ${this.ownerOf(name)} --${name}`)) return true;
    // A component takes no operands, so a word can only be the value of a flag that its help hides.
    return this.isComponent && !next.text.text.startsWith('-') && !next.variable;
  }

  private addFlag(name: string, word: Argument, end: number, attached: Passage | undefined): Flag {
    const next = attached === undefined && this.takesNext(name) ? this.rest.shift() : undefined;
    const flag = { name, owner: '', at: word.text.place(0, end), value: attached ?? next?.text };
    this.operandsBeforeFlag = this.operands.length;
    this.flags.push(word.text.text.startsWith('--') ? { ...flag, remove: () => word.remove(next) } : flag);
    return this.flags.at(-1) as Flag;
  }

  private readLong(word: Argument): void {
    const { text } = word;
    const end = text.text.search(/=|$/);
    const name = text.text.slice(2, end).replaceAll('_', '-');
    const flag = this.addFlag(name, word, end, end < text.text.length ? text.slice(end + 1) : undefined);
    const { value } = flag;
    flag.rename = (to) => text.splice(2, end, to);
    flag.assign = (to) => (value ? value.splice(0, value.text.length, to) : text.splice(end, end, `=${to}`));
  }

  /** `-it`, `-n web`, `-oyaml` or `-o=yaml`. */
  private readShort(word: Argument): void {
    const { text } = word.text;
    for (let end = 2; end <= text.length; end++) {
      const names = this.commands.map(({ name }) => this.programs.longName(name, `-${text[end - 1]}`));
      const name = names.findLast(Boolean);
      if (!name) return;
      const isLast = text[end] === '=' || this.programs.takesValue(`flag ${this.ownerOf(name)} --${name}`);
      this.addFlag(
        name,
        word,
        end,
        isLast && end < text.length ? word.text.slice(end + Number(text[end] === '=')) : undefined,
      );
      if (isLast) return;
    }
  }

  private readOperand(word: Argument): void {
    const { text } = word.text;
    const name = `${this.command} ${this.programs.longName(this.command, text) ?? text}`;
    if (this.operands.length === 0 && this.programs.releasesWith(`command ${name}`)) this.commands.push({ name, word });
    else if (!literal(text) && (this.isComponent || MAY_HOLD_FLAGS.test(word.variable ?? ''))) this.unknown.push(word);
    else this.operands.push(word);
  }
}

/** The flags of Helm, or of a container's own program, which `label` then names. No table says which they have. */
export function readOtherCall(program: string, args: readonly Argument[], scope: Scope, label = program): void {
  const line = new CommandLine(program, [...args], program === CONTAINER ? UNKNOWN : HELM);
  const command = program === CONTAINER ? label : line.command;
  const operands = line.operands.map(operandOf);
  addFlags(
    line.flags,
    { command, flags: valuesOf(line.flags), operands, hasDashes: false, operandsBeforeFlag: 0, isWhole: false },
    scope,
  );
}

/** Flags that reach a component through another program's settings, beside others that are not seen. */
export function addSomeFlags(command: string, written: readonly Flag[], scope: Scope): void {
  const flags = written.filter(({ name }) => /^[\w.-]+$/.test(name));
  const call = {
    command,
    flags: valuesOf(flags),
    operands: [],
    hasDashes: false,
    operandsBeforeFlag: 0,
    isWhole: false,
  };
  addFlags(flags, call, scope);
}

function operandOf({ text, precede }: Argument): Term {
  const inValue = (start: number, end: number): Term['at'] => text.place(start, end);
  return { name: '', what: 'an argument', at: text.place(0, 0), value: text.text, inValue, precede };
}

/** Adds the terms of one run of a program. `named` is the word that names it, unless these are only some of its flags. */
export function readCall(program: string, args: readonly Argument[], scope: Scope, named?: Argument): Call {
  const line = new CommandLine(program, [...args], scope.kit.programs);
  const { command, commands, hasDashes, operandsBeforeFlag, unknown } = line;
  const operands = line.operands.map(operandOf);
  const isWhole = named !== undefined && unknown.length === 0;
  const call: Call = { command, flags: valuesOf(line.flags), operands, hasDashes, operandsBeforeFlag, isWhole };
  for (const { text } of unknown) unknownValue(`an argument of ${command}`, scope, text.place(0, 0));
  // `kubelet --version` starts nothing.
  if (COMPONENTS.includes(program) && (call.flags.has('version') || call.flags.has('help'))) return call;
  const first = commands[1]?.word?.text;
  for (const { name, word = named } of commands) {
    if (!word) continue;
    const [[start] = [0], [, end]] = [first?.span(), word.text.span()];
    const isOneString = word !== named && first?.path === word.text.path && !first.isFrozen;
    const at = isOneString ? { ...word.text.place(), span: [start, end] as const } : word.text.place();
    const rename = (to: string): ReturnType<Argument['remove']> =>
      isOneString ? [{ op: 'splice', path: at.path, start, end, text: to }] : undefined;
    const isPlain = isOneString && end - start === name.length - program.length - 1;
    // A flag's value may stand between two subcommands, and must be neither shown nor replaced.
    const term = isPlain ? { at, rename } : { at: word.text.place() };
    scope.add(
      [`command ${name}`, ...(word === named ? [] : ['command'])],
      { name, what: code(name), call, ...term },
      command,
    );
  }
  // A plugin has flags of its own.
  const isPlugin = commands.length === 1 && line.operands.length > 0 && !COMPONENTS.includes(program);
  if (!isPlugin) addFlags(line.flags, call, scope);
  for (const [index, operand] of operands.entries())
    scope.add([`operand of ${command}`, ...(index === 0 ? ['first operand'] : [])], { ...operand, call }, command);
  return call;
}
