import type { Edit } from '../../model/draft.ts';
import { assertShort } from '../../model/limits.ts';
import { code } from '../../model/words.ts';
import { type Directive, parseCorefile } from '../../syntax/corefile.ts';
import { lineEnd, lineStart } from '../../syntax/lines.ts';
import { SyntaxProblem } from '../../syntax/syntax-problem.ts';
import type { Passage } from './passage.ts';
import type { Scope, TextReader } from './scope.ts';

const nameOf = ({ tokens }: Directive): string => tokens[0]?.text ?? '';

/** Takes the line too, unless a comment or a brace is on it. */
function removal(passage: Passage, { start, end }: Directive): Edit[] | undefined {
  const { text } = passage;
  const [from, to] = [lineStart(text, start), lineEnd(text, end)];
  const isAlone = from > 0 && (text.slice(from, start) + text.slice(end, to)).trim() === '';
  return isAlone ? passage.splice(from - 1, to, '') : passage.splice(start, end, '');
}

/** `within` names the plugin, for its options. */
function readDirectives(directives: readonly Directive[], passage: Passage, scope: Scope, within?: string): void {
  for (const directive of directives) {
    const [first, ...rest] = directive.tokens;
    if (!first) continue;
    const { text: name, start, end } = first;
    const [last, options] = [rest[0], directive.block ?? []];
    scope.add([within ? `corefile ${within} ${name}` : `corefile ${name}`], {
      name,
      what: within ? `option ${code(name)} of the ${code(within)} plugin` : `plugin ${code(name)}`,
      at: passage.place(start, end),
      value: [...rest.map(({ text }) => text), ...(options.length > 0 ? ['{', ...options.map(nameOf), '}'] : [])].join(
        ' ',
      ),
      // A `hosts` block may have thousands of entries.
      get beside() {
        return directives.filter((other) => other !== directive).map(nameOf);
      },
      rename: (to) => passage.splice(start, end, to),
      assign: (value) => last && passage.splice(last.start, rest.at(-1)?.end ?? last.end, value),
      remove: () => removal(passage, directive),
    });
    if (!within) readDirectives(options, passage, scope, name);
  }
}

export const readCorefile: TextReader = (written, scope, name) => {
  assertShort(written.text);
  const passage = written.withLineFeeds();
  try {
    const blocks = parseCorefile(passage.text);
    // What a provider imports into its own server block, and a Corefile with one server, need no braces.
    const [first] = blocks;
    const isBare = name.endsWith('.override') || (first && !first.block && !/^import$|,$/.test(nameOf(first)));
    for (const directives of isBare ? [blocks] : blocks.map(({ block = [] }) => block))
      readDirectives(directives, passage, scope);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    scope.gap(passage.place(error.offset, error.offset), {
      what: 'a Corefile',
      reason: `it cannot be read: ${error.message}`,
      remedy: 'correct it, or leave it out with --exclude',
      blocking: true,
    });
  }
};
