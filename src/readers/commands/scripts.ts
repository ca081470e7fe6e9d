import { groupBy } from '../../model/collections.ts';
import type { HereDocument, ShellAssignment, ShellCommand, ShellScript } from '../../model/parsers.ts';
import { type Call, PLACEHOLDER } from '../../model/term.ts';
import { code } from '../../model/words.ts';
import { shellOfMakefile } from '../../syntax/makefile.ts';
import { formatOf } from '../text/formats.ts';
import type { Passage } from '../text/passage.ts';
import type { Scope, TextReader } from '../text/scope.ts';
import { type Argument, argumentsOfWords, splitArguments } from './arguments.ts';
import { readCall, readOtherCall } from './call.ts';
import { literal } from './flags.ts';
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
  const isText = RUNS_TEXT.test(unwrapped.through ?? '') && rest.length === 0;
  const script = isText ? first : SHELL.test(baseName(first)) ? after(/^-[a-z]*c[a-z]*$/) : undefined;
  if (script) readScript((script.text.text === '--' ? (rest.at(-1) ?? script) : script).text, scope, '');
  // The bootstrap script of EKS nodes.
  const extra = after(/^--kubelet-extra-args$/);
  if (extra) readFragment('kubelet', splitArguments(extra.text), scope);
  return undefined;
}

/** A substitution that may print whole lines becomes a template tag, so that only the literal lines are trusted. */
function bodyOf(script: Passage, { start, end, substitutions }: HereDocument): Passage {
  let text = '';
  for (const { start: from, end: to } of substitutions) {
    const written = script.text.slice(from, to);
    const standsAlone =
      /(?:^|\n)\s*$/.test(script.text.slice(Math.max(start, from - 200), from)) && script.text[to] === '\n';
    const isTagged = written.length >= 4 && (standsAlone || /^\$\(|^`|[\s:]/.test(written));
    text +=
      script.text.slice(start + text.length, from) + (isTagged ? `${'{{'.padEnd(written.length - 2)}}}` : written);
  }
  return script.slice(start, end).derive(text + script.text.slice(start + text.length, end));
}

class ScriptReader {
  private readonly variables: Map<string, ShellAssignment[]>;
  private readonly expanded = new Set<ShellAssignment>();

  constructor(
    private readonly passage: Passage,
    private readonly script: ShellScript,
    private readonly scope: Scope,
  ) {
    this.variables = groupBy(script.assignments, ({ name }) => name);
  }

  private wordsOf({ words, isArray }: ShellAssignment): Argument[] {
    const own = argumentsOfWords(this.passage, words);
    return isArray ? own : own.flatMap(({ text }) => splitArguments(text));
  }

  /** A variable that is set once, to flags or to a command, stands for its words. */
  private expand(word: Argument, index: number): Argument[] {
    const [assignment, other] = this.variables.get(word.variable ?? '') ?? [];
    const words = assignment && !other ? this.wordsOf(assignment) : [];
    const isKnown = index === 0 ? programOf(unwrap(words)) : words[0]?.text.text.startsWith('-');
    if (!assignment || !isKnown) return [word];
    this.expanded.add(assignment);
    return words;
  }

  private argumentsOf({ words }: ShellCommand): Argument[] {
    return argumentsOfWords(this.passage, words);
  }

  /** Follows a here-document down its pipe. Text that only reaches the terminal is left alone. */
  private readHereDocument(body: Passage, command: ShellCommand | undefined): void {
    if (!command) return;
    const unwrapped = unwrap(this.argumentsOf(command));
    const [first, ...rest] = unwrapped.words;
    const name = first ? baseName(first) : '';
    const file = name === 'tee' ? rest.findLast(({ text }) => !text.text.startsWith('-'))?.text : command.output;
    if (SHELL.test(name) || (!first && unwrapped.through === 'ssh')) readScript(body, this.scope, '');
    else if (!PASSES_ON.test(name)) {
      if (programOf(unwrapped) || first?.variable) this.scope.embed(body, { holdsObjects: true });
    } else if (!file || file.text.startsWith('/dev/')) this.readHereDocument(body, command.next);
    else if (!/\.(?:md|txt)$/.test(file.text)) {
      const kind = formatOf(file.text, body.text);
      if (kind) this.scope.readAs(kind, body, file.text);
      else this.scope.embed(body, { holdsObjects: true });
    }
  }

  /** What picks fields out of kubectl's output. */
  private readFilters(call: Call, command: ShellCommand | undefined): void {
    if (!command) return;
    const [first, ...rest] = this.argumentsOf(command);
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
    if (!this.expanded.has(assignment)) readFragment(componentOf(name), this.wordsOf(assignment), this.scope);
    if (name.startsWith('KUBE') || this.scope.kit.watchedWords.test(name))
      this.scope.add([`variable ${name}`], { name, what: code(name), at, value: literal(words[0]?.text ?? '') });
  }

  read(): void {
    for (const command of this.script.commands) {
      const written = this.argumentsOf(command);
      const isOurs = programOf(unwrap(written.flatMap((word, index) => (index === 0 ? this.expand(word, 0) : [word]))));
      const call = readCommand(
        isOurs ? written.flatMap((word, index) => this.expand(word, index)) : written,
        this.scope,
      );
      if (call) this.readFilters(call, command.next);
      for (const hereDocument of command.hereDocuments) {
        const body = bodyOf(this.passage, hereDocument);
        this.readHereDocument(hereDocument.stripsTabs ? body.without(/^\t+/gm) : body, command);
      }
    }
    for (const assignment of this.script.assignments) this.readAssignment(assignment);
  }
}

/** Nothing is run: what a variable or a substitution fills in stays unknown. */
export const readScript: TextReader = (written, scope) => {
  if (![MENTIONS_PROGRAM, scope.kit.watchedWords, /apiVersion:|Corefile/].some((words) => words.test(written.text)))
    return;
  const passage = written.without(/\r/g);
  const script = scope.kit.parsers.shell(passage.text);
  new ScriptReader(passage, script, scope).read();
  if (!script.problem) return;
  const offset = Math.min(script.problem.offset, passage.text.length - 1);
  scope.gap(passage.place(offset, offset), {
    what: 'a shell script',
    reason: 'it cannot be read to its end: a quote, bracket or block is not closed, or closes nothing',
    remedy: 'correct it, or leave it out with --exclude',
    // A template or a makefile may become valid only when it is filled in.
    blocking: !passage.text.includes(PLACEHOLDER),
  });
};

export const readMakefile: TextReader = (written, scope, name) => {
  const plain = written.without(/\r/g);
  const { text, lines } = shellOfMakefile(plain.text);
  const passage = plain.derive(text);
  for (const { start, end } of lines) readScript(passage.slice(start, end), scope, name);
};
