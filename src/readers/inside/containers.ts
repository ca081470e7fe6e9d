import { TOOLS } from '../../model/programs.ts';
import { select } from '../../model/select.ts';
import type { Subject } from '../../model/subject.ts';
import { listAt, type Path, stringAt } from '../../model/value.ts';
import { type Argument, argumentsOfList } from '../commands/arguments.ts';
import { readOtherCall } from '../commands/call.ts';
import { CONTAINER } from '../commands/dialects.ts';
import { readCommand } from '../commands/scripts.ts';
import { MENTIONS_PROGRAM, programOf, programOfImage, unwrap } from '../commands/wrappers.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { inImage } from './pins.ts';

const HOOKS = ['lifecycle.*.exec.command', 'livenessProbe|readinessProbe|startupProbe.exec.command'];

/** Its command line, and those of its hooks and probes. */
export function readContainer(value: unknown, base: Path, outer: Scope): void {
  const image = stringAt(value, 'image') ?? '';
  const entrypoint = programOfImage(image);
  const hooks = select(value, ...HOOKS).map((hook) => hook.path);
  const lists = [['command'], ['args'], ...hooks];
  const mentions = (words: RegExp): boolean =>
    lists.some((list) => listAt(value, ...list).some((item) => words.test(String(item))));
  const isWatched = mentions(outer.kit.watchedWords);
  if (!entrypoint && !isWatched && !mentions(MENTIONS_PROGRAM)) return;

  const [command = [], args = [], ...others] = lists.map((list) =>
    argumentsOfList(listAt(value, ...list), [...base, ...list]),
  );
  const scope = inImage(image, outer);
  if (isWatched && !entrypoint) readOtherCall(CONTAINER, [...command, ...args], scope, image.replace(/[:@][^/]*$/, ''));
  for (const words of others) readCommand(words, scope);
  // An unknown image may take `kubelet` as an argument and mean something else by it.
  const isImplied = command.length === 0 && !(entrypoint && programOf(unwrap(args)));
  if (!isImplied || /^(?:\/.*\/)?(?:ba)?sh$/.test(args[0]?.text.text ?? '')) readCommand([...command, ...args], scope);
  else if (entrypoint && (args.length > 0 || TOOLS.includes(entrypoint))) {
    const text = new Passage(image, [...base, 'image']).derive(
      entrypoint,
      (index) => image.lastIndexOf(entrypoint) + index,
    );
    const named: Argument = { text, remove: () => undefined, precede: () => undefined };
    readCommand([named, ...args], scope);
  }
}

export function readContainers(pod: Subject, scope: Scope): void {
  for (const { path, value } of select(pod.value, 'spec.containers|initContainers.*'))
    readContainer(value, [...pod.path, ...path], scope);
}
