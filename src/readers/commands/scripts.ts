import { assertShort } from '../../model/limits.ts';
import type { ShellAssignment, ShellCommand, ShellScript, ShellWord } from '../../model/parsers.ts';
import { type Call, PLACEHOLDER } from '../../model/term.ts';
import { code } from '../../model/words.ts';
import { programsOfMakefile, shellOfMakefile } from '../../syntax/makefile.ts';
import { formatOf } from '../text/formats.ts';
import type { Passage } from '../text/passage.ts';
import type { Scope, TextReader } from '../text/scope.ts';
import { type Argument, splitArguments } from './arguments.ts';
import { readCall, readOtherCall } from './call.ts';
import { Expansion } from './expansion.ts';
import { literal } from './flags.ts';
import { underGuards } from './guards.ts';
import { bodyOf, printedBy, textOf } from './input.ts';
import { readK3sArguments } from './k3s.ts';
import { componentOf, readFragment } from './variables.ts';
import { baseName, MENTIONS_PROGRAM, programOf, unwrap } from './wrappers.ts';

const SHELL = /^(?:ba|da|k|z|a)?sh$/;
/** These take their command as one string. */
const RUNS_TEXT = /^(?:ssh|eval|watch)$/;
/** These print a here-document, or pass it on. */
const PASSES_ON = /^(?:cat|envsubst|sed|tee)$/;

/** Reads one command line, and any script that it gives to a shell. */
export function readCommand(all: readonly Argument[], scope: Scope): Call | undefined {
  const unwrapped = unwrap(all);
  const [first, ...rest] = unwrapped.words;
  if (!first) return undefined;
  const program = programOf(unwrapped);
  if (unwrapped.through === 'hyperkube') {
    const name = baseName(first);
    scope.add([`command hyperkube ${name}`], { name, what: code(`hyperkube ${name}`), at: first.text.place() });
  }
  if (program) return readCall(program, rest, scope, first);
  if (baseName(first) === 'helm') readOtherCall('helm', rest, scope);
  const after = (flag: RegExp): Argument | undefined =>
    rest[rest.findIndex(({ text }) => flag.test(text.text)) + 1 || -1];
  const name = baseName(first);
  const isText = RUNS_TEXT.test(unwrapped.through ?? '') && rest.length === 0;
  const given = SHELL.test(name) || /^(?:su|runuser)$/.test(name) ? after(/^-[a-z]*c[a-z]*$|^--command$/) : undefined;
  const script = isText ? first : name === 'trap' ? (after(/^--$/) ?? rest[0]) : given;
  const found = name === 'find' ? after(/^-exec(?:dir)?$/) : undefined;
  if (found) {
    const words = rest.slice(rest.indexOf(found));
    readCommand(
      words.slice(
        0,
        words.findIndex(({ text }) => /^[;+]$/.test(text.text)),
      ),
      scope,
    );
  }
  readK3sArguments(rest, scope);
  if (script) readScript((script.text.text === '--' ? (rest.at(-1) ?? script) : script).text, scope, '');
  // The bootstrap script of EKS nodes.
  const extra = after(/^--kubelet-extra-args$/);
  if (extra) readFragment('kubelet', splitArguments(extra.text), scope);
  return undefined;
}

class ScriptReader {
  private readonly expansion: Expansion;
  private readonly appendedTo: Set<string | undefined>;

  constructor(
    private readonly passage: Passage,
    private readonly script: ShellScript,
    private readonly scope: Scope,
    programs: ReadonlyMap<string, string>,
  ) {
    this.expansion = new Expansion(passage, script, programs);
    const appending = script.commands.filter(
      ({ appends, words }) => appends || words.some(({ text }) => /^(?:-a|--append)$/.test(text)),
    );
    this.appendedTo = new Set(appending.map((command) => this.fileOf(command)));
  }

  private fileOf(command: ShellCommand): string | undefined {
    const [first, ...rest] = unwrap(this.expansion.written(command)).words;
    const isTee = first && baseName(first) === 'tee';
    return (isTee ? rest.findLast(({ text }) => !text.text.startsWith('-'))?.text : command.output)?.text;
  }

  /** Follows text into the command that takes it. */
  private readInput(body: Passage, command: ShellCommand | undefined, isQuoted: boolean): void {
    if (!command) return;
    const unwrapped = unwrap(this.expansion.of(command));
    const [first] = unwrapped.words;
    const name = first ? baseName(first) : '';
    if (SHELL.test(name) || (!first && unwrapped.through === 'ssh')) readScript(body, this.scope, '');
    else if (PASSES_ON.test(name)) this.readOutput(body, command, isQuoted);
    else if (programOf(unwrapped) || first?.variable) this.embed(body, isQuoted);
  }

  /** Follows what a command prints to its file, or down its pipe. Text that only reaches the terminal is left alone. */
  private readOutput(body: Passage, command: ShellCommand, isQuoted: boolean): void {
    const file = this.fileOf(command);
    if (!file || file.startsWith('/dev/')) this.readInput(body, command.next, isQuoted);
    else if (!/\.(?:md|txt|log)$/.test(file)) {
      const kind = formatOf(file, body.text);
      // Of a file that is written line by line, only settings can be read a line at a time.
      if (isQuoted && this.appendedTo.has(file) && kind !== 'environment' && kind !== 'unit') return;
      if (kind) this.scope.readAs(kind, body, file);
      else this.embed(body, isQuoted);
    }
  }

  /** An edit to YAML may bring quotes of its own, which would end the shell's. */
  private embed(body: Passage, isQuoted: boolean): void {
    this.scope.embed(isQuoted ? body.frozen() : body, { holdsObjects: true });
  }

  private textOf(words: readonly ShellWord[], manner?: Parameters<typeof textOf>[2]): Passage {
    const held = words.length === 1 ? this.expansion.only(words[0]?.variable) : undefined;
    // Taking out a word that is quoted by itself would leave its quotes.
    const passage = held || words.length > 1 ? this.passage.frozen() : this.passage;
    return textOf(passage, held?.words ?? words, manner);
  }

  /** What picks fields out of kubectl's output. */
  private readFilters(call: Call, command: ShellCommand | undefined): void {
    if (!command) return;
    const [first, ...rest] = this.expansion.written(command);
    for (const { text } of first && /^(?:[jy]q|gojq)$/.test(baseName(first)) ? rest : []) {
      const inValue = (start: number, end: number): ReturnType<Passage['place']> => text.place(start, end);
      const term = { name: '', what: 'a filter', at: text.place(0, 0), value: text.text, inValue, call };
      this.scope.add(['filter of kubectl'], term, call.command);
    }
    this.readFilters(call, command.next);
  }

  private readAssignment(assignment: ShellAssignment): void {
    const { name, start, end, words } = assignment;
    const at = this.passage.place(start, end);
    if (!this.expansion.followed.has(assignment))
      readFragment(componentOf(name), this.expansion.wordsOf(assignment), this.scope);
    if (/K3S|RKE2/.test(name)) readK3sArguments(this.expansion.wordsOf(assignment, this.passage.frozen()), this.scope);
    if (name.startsWith('KUBE') || this.scope.kit.watchedWords.test(name))
      this.scope.add([`variable ${name}`], { name, what: code(name), at, value: literal(words[0]?.text ?? '') });
  }

  read(): void {
    for (const command of this.script.commands) {
      const call = readCommand(this.expansion.of(command), underGuards(command, this.scope));
      if (call) this.readFilters(call, command.next);
      for (const hereDocument of command.hereDocuments)
        this.readInput(bodyOf(this.passage, hereDocument), command, false);
      if (command.hereString) this.readInput(this.textOf([command.hereString]), command, true);
      const printed = (command.output ?? command.next) && printedBy(command);
      if (printed) this.readOutput(this.textOf(printed.words, printed), command, true);
    }
    for (const assignment of this.script.assignments) this.readAssignment(assignment);
  }
}

function readShell(written: Passage, scope: Scope, programs: ReadonlyMap<string, string>): void {
  const isOurs =
    [MENTIONS_PROGRAM, scope.kit.watchedWords, /apiVersion\\?"?:|Corefile/].some((words) => words.test(written.text)) ||
    [...programs.keys()].some((name) => written.text.includes(`{${name}}`));
  if (!isOurs) return;
  assertShort(written.text);
  // clusterctl's and Terraform's templates double each dollar that the shell is to see.
  const passage = (written.text.includes('$${') ? written.without(/\$(?=\$[{(\w])/g) : written).withLineFeeds();
  const script = scope.kit.parsers.shell(passage.text);
  new ScriptReader(passage, script, scope, programs).read();
  if (!script.problem) return;
  const offset = Math.min(script.problem.offset, passage.text.length - 1);
  scope.gap(passage.place(offset, offset), {
    what: 'a shell script',
    reason: 'it cannot be read to its end: a quote, bracket or block is not closed, or closes nothing',
    remedy: 'correct it, or leave it out with --exclude',
    // A template or a makefile may become valid only when it is filled in.
    blocking: !passage.text.includes(PLACEHOLDER),
  });
}

/** Nothing is run: what a variable or a substitution fills in stays unknown. */
export const readScript: TextReader = (written, scope) => readShell(written, scope, new Map());

export const readMakefile: TextReader = (written, scope) => {
  if (MENTIONS_PROGRAM.test(written.text)) assertShort(written.text);
  const plain = written.withLineFeeds();
  const { text, lines } = shellOfMakefile(plain.text);
  const passage = plain.derive(text);
  const programs = programsOfMakefile(plain.text);
  for (const { start, end } of lines) readShell(passage.slice(start, end), scope, programs);
};
