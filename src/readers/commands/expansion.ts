import { groupBy } from '../../model/collections.ts';
import type { ShellAssignment, ShellCommand, ShellScript } from '../../model/parsers.ts';
import type { Passage } from '../text/passage.ts';
import { type Argument, argumentsOfWords, kept, splitArguments } from './arguments.ts';
import { programOf, unwrap } from './wrappers.ts';

/** A variable as one whole word of a command line. */
interface Use {
  name: string;
  program: string | undefined;
  subcommand: string | undefined;
  /** Whether an empty value leaves no word behind, as `"$FLAG"` would. */
  mayBeEmpty: boolean;
}

/** An alias of kubectl, or a function that only hands its arguments on to it. */
const SHORTHAND =
  /^[ \t]*(?:alias ([\w-]+)=["']?kubectl(?: -[^"'\n]*)?["']?[ \t]*$|(?:function )?([\w-]+) ?\(\)\s*\{\s*kubectl(?: --?[\w-]+(?:[= ][^\s-]\S*)?)* "\$@";?\s*\})/gm;

/** Follows the variables that a script sets once, to flags or to a command. */
export class Expansion {
  readonly followed = new Set<ShellAssignment>();
  private readonly assignments: Map<string, ShellAssignment[]>;
  private readonly shorthands: Set<string | undefined>;
  private uses: Map<string, Use[]> | undefined;

  constructor(
    private readonly passage: Passage,
    private readonly script: ShellScript,
    /** The programs that variables from outside the script stand for. */
    private readonly programs: ReadonlyMap<string, string>,
  ) {
    this.assignments = groupBy(script.assignments, ({ name }) => name);
    this.shorthands = new Set([...passage.text.matchAll(SHORTHAND)].map((match) => match[1] ?? match[2]));
  }

  only(name: string | undefined): ShellAssignment | undefined {
    const [assignment, other] = this.assignments.get(name ?? '') ?? [];
    return other ? undefined : assignment;
  }

  wordsOf({ words, isArray }: ShellAssignment, passage = this.passage): Argument[] {
    const own = argumentsOfWords(passage, words);
    return isArray
      ? own
      : own.flatMap((word) => ((word.variable ?? word.usually) ? [word] : splitArguments(word.text)));
  }

  /** The words as they are written, but for the programs that variables are known to name. */
  written({ words }: ShellCommand): Argument[] {
    const named = words.map((word) => ({ ...word, usually: this.programs.get(word.variable ?? '') ?? word.usually }));
    if (named[0] && this.shorthands.has(named[0].text)) named[0].usually = 'kubectl';
    return argumentsOfWords(this.passage, named);
  }

  private holdsProgram(word: Argument | undefined): boolean {
    const assignment = this.only(word?.variable);
    return assignment !== undefined && programOf(unwrap(this.wordsOf(assignment))) !== undefined;
  }

  /** With the variable that names the program filled in, also behind `sudo` and the like. */
  private withProgram(words: Argument[], wordsOf: (assignment: ShellAssignment) => Argument[]): Argument[] {
    const first = [words[0], unwrap(words).words[0]].find((word) => this.holdsProgram(word));
    const assignment = this.only(first?.variable);
    return assignment ? words.flatMap((word) => (word === first ? wordsOf(assignment) : [word])) : words;
  }

  private usesIn(command: ShellCommand): Use[] {
    const unwrapped = unwrap(this.withProgram(this.written(command), (assignment) => this.wordsOf(assignment)));
    const subcommand = unwrapped.words.slice(1).find(({ text }) => /^\w/.test(text.text))?.text.text;
    // What follows the dashes is for another program.
    const dashes = command.words.findIndex(({ text }) => text === '--');
    return command.words.slice(0, dashes < 0 ? undefined : dashes).flatMap(({ variable: name, start, end }) => {
      const mayBeEmpty = /^\$\{?\w+\}?$|\[@\]\}"?$/.test(this.passage.text.slice(start, end));
      return name ? [{ name, program: programOf(unwrapped), subcommand, mayBeEmpty }] : [];
    });
  }

  /** An edit to a variable reaches all who read it, so it is made only if it is right for each. */
  private follow(assignment: ShellAssignment): Argument[] {
    this.followed.add(assignment);
    this.uses ??= groupBy(
      this.script.commands.flatMap((command) => this.usesIn(command)),
      ({ name }) => name,
    );
    const { name } = assignment;
    const uses = this.uses.get(name) ?? [];
    const mentions = new RegExp(
      `\\$\\{?[#!]?${name}\\b|\\b(?:export|declare -\\w*x)\\b[^\\n;]*?\\s${name}\\b|\\bset -\\w*a`,
      'g',
    );
    const isShared =
      this.passage.text.match(mentions)?.length !== uses.length ||
      uses.some(({ program }) => program !== uses[0]?.program);
    const words = this.wordsOf(assignment, isShared ? this.passage.frozen() : this.passage);
    const isAlike = uses.every(({ subcommand, mayBeEmpty }) => mayBeEmpty && subcommand === uses[0]?.subcommand);
    return isAlike || programOf(unwrap(words)) ? words : kept(words);
  }

  /** A command's words, with variables filled in if it runs one of Kubernetes' programs. */
  of(command: ShellCommand): Argument[] {
    const words = this.withProgram(this.written(command), (assignment) => this.follow(assignment));
    if (!programOf(unwrap(words))) return words;
    return words.flatMap((word) => {
      const assignment = this.only(word.variable);
      return assignment && this.wordsOf(assignment)[0]?.text.text.startsWith('-') ? this.follow(assignment) : [word];
    });
  }
}
