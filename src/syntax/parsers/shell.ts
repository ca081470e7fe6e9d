import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from 'unbash';
import type { HereDocument, ShellCommand, ShellScript, ShellWord } from '../../model/parsers.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import { markGuards } from '../shell-guards.ts';

const USUAL = /^"?\$(?:\{\w+:?[-=]"?([^\s"]+)"?\}|\((?:which|command -v|type -[pP]) ([\w.-]+)\))"?$/;

function appendLiteral(word: ShellWord, written: string, value: string, start: number): void {
  let at = 0;
  for (let index = 0; index < value.length; index++) {
    while (written.startsWith('\\\n', at)) at += 2;
    if (written[at] === '\\' && written[at + 1] === value[index]) at++;
    word.offsets.push(start + at++);
  }
  word.text += value;
}

function appendPart(word: ShellWord, part: WordPart): void {
  if (part.type === 'DoubleQuoted') for (const child of part.parts) appendPart(word, child);
  else if (part.type === 'Literal') appendLiteral(word, part.text, part.value, part.pos);
  else if (part.type === 'SingleQuoted') appendLiteral(word, '', part.value, part.pos + 1);
  else if (part.type === 'Glob' || part.type === 'BraceExpansion') appendLiteral(word, '', part.text, part.pos);
  else appendLiteral(word, '', PLACEHOLDER, part.pos);
}

function wordOf({ text, value, pos, end, parts }: Word): ShellWord {
  const [, plain, braced] = /^"?\$(?:([\w@*]+)|\{([\w@*]+)(?:\[[@*]\]|:?[-=?][^}]*)?\})"?$/.exec(text) ?? [];
  const [, preset, found] = USUAL.exec(text) ?? [];
  const word: ShellWord = {
    start: pos,
    end,
    text: '',
    offsets: [],
    variable: plain ?? braced,
    usually: preset ?? found,
  };
  if (parts) for (const part of parts) appendPart(word, part);
  else appendLiteral(word, text, value, pos);
  return word;
}

function hereDocumentOf(redirection: Redirection): HereDocument[] {
  if (redirection.type !== 'HereDoc') return [];
  const { pos: start, end, parts = [] } = redirection.body;
  const substitutions = parts.filter(({ type }) => type !== 'Literal').map(({ pos, end }) => ({ start: pos, end }));
  return [{ start, end, stripsTabs: redirection.operator === '<<-', substitutions }];
}

function commandOf({ name, args, redirects }: Command): ShellCommand {
  const output = redirects.find((one) => one.type === 'Redirect' && /^>[>|]?$/.test(one.operator) && !one.descriptor);
  const input = redirects.find((one) => one.type === 'HereString')?.target;
  return {
    hereString: input && wordOf(input),
    appends: output?.operator === '>>',
    isGuarded: false,
    conditions: [],
    words: [...(name ? [name] : []), ...args].flatMap((word) => (word.type === 'Word' ? [wordOf(word)] : [])),
    hereDocuments: redirects.flatMap(hereDocumentOf),
    output: output?.type === 'Redirect' && output.target ? wordOf(output.target) : undefined,
  };
}

/** Every simple command of a script, at any depth, and every assignment. */
export default function parseShell(text: string): ShellScript {
  const script: ShellScript = { commands: [], assignments: [] };
  const commands = new Map<SyntaxNode, ShellCommand>();
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Script') {
      // Escaped backticks give a script with offsets of its own.
      if (node.source !== undefined) return;
      const [error] = node.errors ?? [];
      script.problem ??= error && { message: error.message, offset: error.pos };
    } else if (node.type === 'Command') commands.set(node, commandOf(node));
    else if (node.type === 'Assignment') {
      const { name, value, pos: start } = node;
      const words = (value.type === 'Word' ? [value] : value.elements).map(wordOf);
      script.assignments.push({ name, start, end: start + name.length, words, isArray: value.type !== 'Word' });
    }
    forEachChild(node, (child) => visit(child));
    markGuards(node, commands);
    for (const [index, stage] of node.type === 'Pipeline' ? node.commands.entries() : []) {
      const [command, next] = [commands.get(stage), node.type === 'Pipeline' && node.commands[index + 1]];
      if (command && next) command.next = commands.get(next);
    }
  };
  // A test of Bats is a block with a title.
  visit(parse(text.replace(/^[ \t]*@test .*(?=\{[ \t]*$)/gm, (title) => ' '.repeat(title.length))));
  return { ...script, commands: [...commands.values()] };
}
