import type { Hit, Rule } from '../../model/change.ts';
import { memoize } from '../../model/collections.ts';
import { CONTROLLER_RUNTIME, type GoModule, type GoNode, type GoSource } from '../../model/go.ts';
import {
  argumentsOf,
  calleeOf,
  callOf,
  canonicalType,
  chainedCall,
  lastWord,
  meaningOf,
  originOf,
  placeOf,
  receiverOf,
  referenceOf,
  textOf,
  topOf,
} from '../../model/go-tree.ts';
import { namedType, signatureOf } from '../../model/go-types.ts';
import { code } from '../../model/words.ts';

const FAKE = `${CONTROLLER_RUNTIME}/client/fake`;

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

const isCustom = (type: string): boolean => type.includes('.') && !type.startsWith('k8s.io/api');

/** The calls in the module that write the status of what may be a custom resource. */
const statusWrites = memoize((module: GoModule) =>
  module.find(/\.Status(?=\(\)\s*\.\s*(?:Update|Patch)\()/g).flatMap((word) => {
    const status = callOf(referenceOf(word));
    const type = namedType(canonicalType(argumentsOf(chainedCall(status))[1], module));
    return status && (type === '' || isCustom(type)) ? [{ status, type }] : [];
  }),
);

function chainFrom(start: GoNode | undefined): GoNode[] {
  return start ? [start, ...chainFrom(chainedCall(start))] : [];
}

/** A fake client that is not told which custom resources have a status. */
export const fakeStatus: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  if (!file.imports.some(({ path }) => path === FAKE)) return [];
  return file.find(/\bNew(?:ClientBuilder|FakeClient(?:WithScheme)?)(?=\()/g).flatMap((word): Hit[] => {
    const chain = chainFrom(callOf(referenceOf(word)));
    const top = topOf(word);
    const isBuilt = textOf(word) !== 'NewClientBuilder' || lastWord(calleeOf(chain.at(-1))) === 'Build';
    const isTold = (isBuilt ? textOf(chain.at(-1)) : textOf(top)).includes('WithStatusSubresource');
    if (isTold || !meaningOf(referenceOf(word), module).startsWith(FAKE)) return [];
    const writes = statusWrites(module);
    const direct = writes.find(
      ({ status, type }) => type !== '' && originOf(receiverOf(status), module) === chain.at(-1),
    );
    const base = { ...placeOf(referenceOf(word)), what: 'a fake client built without `WithStatusSubresource`' };
    if (direct)
      return [
        {
          ...base,
          advice: `Add ${code(`WithStatusSubresource(&${direct.type.replace(/.*\//, '')}{})`)} to the builder.`,
        },
      ];
    // The code under test may write a status, itself or through Cluster API's patch helper.
    const isTested = (node: GoNode): boolean =>
      topOf(node) === top ||
      (!node.file.name.endsWith('_test.go') && file.packagePath.replace(/_test$/, '') === node.file.packagePath);
    const writers = [...writes.map(({ status }) => status), ...module.find(/\bpatch\.NewHelper\b/g)];
    return /WithScheme\b|AddToScheme/.test(file.text) && writers.some(isTested) ? [{ ...base, atMost: 'warning' }] : [];
  });
};

/** A manager or a test suite whose program never sets controller-runtime's logger. */
export const missingLogger: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  const isSuite = file.imports.some(
    ({ path }) => path.startsWith('sigs.k8s.io/cluster-api/test/framework') || path === `${CONTROLLER_RUNTIME}/envtest`,
  );
  const starts = file.find(isSuite ? /\bRunSpecs(?=\()/g : /\b(?:NewManager|manager\.New)(?=\()/g).map(referenceOf);
  const start = starts.find((node) => isSuite || meaningOf(node, module) === `${CONTROLLER_RUNTIME}/manager.New`);
  if (!start || (!isSuite && file.name.endsWith('_test.go'))) return [];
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
