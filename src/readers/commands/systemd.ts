import { remembered, unique } from '../../model/collections.ts';
import { assertShort } from '../../model/limits.ts';
import type { Passage } from '../text/passage.ts';
import type { TextReader } from '../text/scope.ts';
import { COMMENT, kept, splitArguments } from './arguments.ts';
import { readCommand } from './scripts.ts';
import { componentOf, readFragment } from './variables.ts';
import { MENTIONS_PROGRAM, programOf, unwrap } from './wrappers.ts';

/** A value runs to the end of the line, or on past it in quotes or after a backslash. */
const SETTING = /^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=[ \t]*((?:"(?:[^"\\]|\\[\s\S])*"|'[^']*'|\\\n(?:\v+\n)*|.)*)/dgm;

function settingsOf(written: Passage): { name: string; value: Passage }[] {
  assertShort(written.text);
  const plain = written.withLineFeeds();
  const passage = plain.derive(plain.text.replace(/^[ \t]*[#;].*/gm, (comment) => COMMENT.repeat(comment.length)));
  return [...passage.text.matchAll(SETTING)].map(({ 1: name = '', indices }) => {
    const [start = 0, end] = indices?.[2] ?? [];
    return { name, value: passage.slice(start, end) };
  });
}

function unquoted(value: Passage): Passage {
  const { text } = value;
  return /^["']/.test(text) && text.lastIndexOf(text[0] ?? '') > 0
    ? value.slice(1, text.lastIndexOf(text[0] ?? ''))
    : value;
}

const SHARED = { atMost: 'warning', because: "It bites if the kubelet's unit passes this variable on." } as const;

/** A file of variables, such as `kubeadm-flags.env` or `/etc/default/kubelet`. */
export const readEnvironment: TextReader = (passage, scope, file) => {
  for (const { name, value } of settingsOf(passage)) {
    const component = componentOf(name, file);
    if (component) readFragment(component, splitArguments(unquoted(value)), scope);
    // The API server still needs its `--allow-privileged`.
    else if (name === 'KUBE_ALLOW_PRIV')
      readFragment('kubelet', splitArguments(unquoted(value).frozen()), scope.doubting(SHARED));
    else if (/^KUBE_LOG(?:TOSTDERR|_LEVEL)$/.test(name))
      readFragment('kubelet', splitArguments(unquoted(value)), scope);
  }
};

/** A unit or a drop-in. */
export const readUnit: TextReader = (passage, scope, file) => {
  if (!MENTIONS_PROGRAM.test(passage.text + file)) return;
  const settings = settingsOf(passage);
  const commands = settings
    .filter(({ name }) => name.startsWith('Exec'))
    .map(({ name, value }) => ({ name, words: splitArguments(value.slice(value.text.search(/[^-@:+!]|$/))) }));
  const main = commands.findLast(({ name }) => name === 'ExecStart')?.words ?? [];
  const isUsed = (variable: string): boolean => main.length === 0 || main.some((word) => word.variable === variable);
  const isShared = remembered((variable) => {
    const users = commands.filter(({ words }) => words.some((word) => word.variable === variable));
    return unique(users.map(({ words }) => programOf(unwrap(words)))).length > 1;
  });
  for (const { value } of settings.filter(({ name }) => name === 'Environment')) {
    for (const { 0: written, index } of value.text.matchAll(/(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^\s\\])+/gs)) {
      const assignment = unquoted(value.slice(index, index + written.length));
      const [, name = ''] = /^(\w+)=/.exec(assignment.text) ?? [];
      const component = isUsed(name) ? (programOf(unwrap(main)) ?? componentOf(name, file)) : componentOf(name);
      const flags = unquoted(assignment.slice(name.length + 1));
      const words = splitArguments(isShared(name) ? flags.frozen() : flags);
      // In braces an empty variable is still an argument.
      readFragment(component, passage.text.includes(`\${${name}}`) ? kept(words) : words, scope);
    }
  }
  for (const { words } of commands) readCommand(words, scope);
};
