import type { Hit, Rule } from '../../model/change.ts';
import { CONTROLLER_RUNTIME, type GoSource } from '../../model/go.ts';
import { canonicalType, meaningOf, placeOf, referenceOf, textOf } from '../../model/go-tree.ts';
import { signatureOf } from '../../model/go-types.ts';
import { code } from '../../model/words.ts';

/** `with` gives each method's parameter. */
export const injectMethod: Rule<Record<string, string>, GoSource> = ({ value: { file, module } }, methods) =>
  file.find(/\) Inject[A-Z]\w*(?=\()/g).flatMap((word): Hit[] => {
    const { parameters, results } = signatureOf(canonicalType(word, module)) ?? {};
    if (module.libraries.length === 0 || String(parameters) !== methods[textOf(word)] || String(results) !== 'error')
      return [];
    const calls = module
      .find(new RegExp(`\\.${textOf(word)}(?=\\()`, 'g'))
      .filter((use) => !use.file.name.endsWith('_test.go'));
    if (calls.some((use) => module.definitionOf(referenceOf(use)) === word)) return [];
    // A call through an interface may reach it.
    const mayBeCalled = calls.some(
      (use) => module.definitionOf(referenceOf(use))?.parent?.type !== 'method_declaration',
    );
    return [{ ...placeOf(word), what: code(textOf(word)), ...(mayBeCalled && { atMost: 'warning' }) }];
  });

/** A manager or a test suite whose program never sets controller-runtime's logger. */
export const missingLogger: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  if (module.libraries.length === 0) return [];
  const isSuite = file.imports.some(
    ({ path }) => path.startsWith('sigs.k8s.io/cluster-api/test/framework') || path === `${CONTROLLER_RUNTIME}/envtest`,
  );
  if (!isSuite && file.name.endsWith('_test.go')) return [];
  const starts = file.find(isSuite ? /\bRunSpecs(?=\()/g : /\b(?:NewManager|manager\.New)(?=\()/g).map(referenceOf);
  const start = starts.find((node) => isSuite || meaningOf(node, module) === `${CONTROLLER_RUNTIME}/manager.New`);
  if (!start) return [];
  const setters = module
    .find(/\bSetLogger\b/g)
    .filter((word) => meaningOf(referenceOf(word), module) === `${CONTROLLER_RUNTIME}/log.SetLogger`);
  const folder = (path: string): string => path.replace(/_test$/, '');
  const isSet = setters.some(({ file: other }) =>
    isSuite
      ? folder(other.packagePath) === folder(file.packagePath) ||
        file.imports.some(({ path }) => path === other.packagePath)
      : !other.name.endsWith('_test.go'),
  );
  const isProgram = isSuite || module.files.some(({ text }) => /^package main$/m.test(text));
  return isSet || !isProgram
    ? []
    : [{ ...placeOf(start), what: `${isSuite ? 'a test suite' : 'a manager'} with no call of \`SetLogger\`` }];
};
