import type { Hit, Rule } from '../../model/change.ts';
import type { GoNode, GoSource } from '../../model/go.ts';
import { enclosing, field, placeOf, referenceOf, textOf } from '../../model/go-tree.ts';
import { namedType } from '../../model/go-types.ts';
import { code, pattern } from '../../model/words.ts';

/** Each string but `what` is a regular expression. */
export interface WordParams {
  /** Ends in the identifier or the string that is reported. */
  matches: string;
  /** Whether that is a string, rather than a field, method or constant of another module that is read. */
  isString?: boolean;
  /** What the type that has the member must match. Where it cannot be told, `orText` decides, and it is a warning. */
  on?: string;
  orText?: string;
  /** What the function around it must hold, and must not. */
  near?: string;
  unless?: string;
  what?: string;
}

const isWritten = (node: GoNode): boolean => node.parent?.field === 'left' || node.parent?.field === 'key';

/** A field, a constant or a string whose meaning a release changed. */
export const goWord: Rule<WordParams, GoSource> = ({ value: { file, module } }, params) =>
  [...file.text.matchAll(new RegExp(params.matches, 'g'))].flatMap(({ 0: match, index }): Hit[] => {
    const word = file.nodeAt(index + match.length - 1);
    if (!word?.type.endsWith(params.isString ? 'string_literal' : 'identifier')) return [];
    const node = referenceOf(word);
    const around = textOf(enclosing(node, 'function_declaration', 'method_declaration')) || file.text;
    if (!pattern(params.near ?? '').test(around) || (params.unless && pattern(params.unless).test(around))) return [];
    const hit = { ...placeOf(word), what: params.what ?? code(textOf(word)) };
    if (params.isString) return [hit];
    if (node === word || isWritten(node) || module.definitionOf(node)) return [];
    const owner = namedType(module.typeOf(field(node, 'operand')));
    if (!params.on || pattern(params.on).test(owner)) return [hit];
    const isEmbedded = module.lookUp(owner) !== undefined;
    return (owner === '' || isEmbedded) && pattern(params.orText ?? '').test(around)
      ? [{ ...hit, atMost: 'warning' }]
      : [];
  });

/** An object of an API version that a library still has types for. `packages` is a regular expression. */
export const goObject: Rule<{ packages: string }, GoSource> = ({ value: { file, module } }, { packages }) =>
  file.imports
    .filter(({ path }) => module.libraries.length > 0 && pattern(packages).test(path))
    .flatMap(({ name, path }) =>
      file
        .find(
          new RegExp(
            `&${name === '.' ? '' : `${name}\\.`}(?:Cluster|Machine|Kubeadm)\\w*(?<!Spec|Status|Strategy|Network|Configuration)(?=\\{)`,
            'g',
          ),
        )
        .map(referenceOf)
        // A conversion names old versions for as long as they are stored.
        .filter((node) => module.nameOf(node)?.startsWith(path) && !/conversion/.test(file.name.replace(/.*\//, '')))
        .map(
          (node): Hit => ({
            ...placeOf(node),
            what: code(`${path.replace(/.*\//, '')}.${textOf(node).replace(/.*\./, '')}`),
            // Code that knows several versions may pick the one that a cluster serves.
            ...(file.imports.some((other) => other.path === path.replace(/\w+$/, 'v1beta1')) && { atMost: 'warning' }),
          }),
        ),
    );
