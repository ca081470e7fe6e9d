import type { Hit, Rule } from '../../model/change.ts';
import { CONTROLLER_RUNTIME, type GoFile, type GoModule, type GoNode, type GoSource } from '../../model/go.ts';
import {
  argumentsOf,
  calleeOf,
  callOf,
  canonicalType,
  chainedCall,
  chainedCalls,
  lastWord,
  meaningOf,
  originOf,
  placeOf,
  receiverOf,
  referenceOf,
  textOf,
  topOf,
} from '../../model/go-tree.ts';
import { namedType } from '../../model/go-types.ts';
import { code } from '../../model/words.ts';

const FAKE = `${CONTROLLER_RUNTIME}/client/fake`;
const MAKERS = /\bNew(?:ClientBuilder|FakeClient(?:WithScheme)?)(?=\()/g;
const WRITES = /[.\s]Status(?=\(\)\s*\.\s*(?:Update|Patch)\()/g;
const WHAT = 'a fake client built without `WithStatusSubresource`';

/** The calls that write the status of what may be a custom resource. `type` is empty if it cannot be told. */
function statusWrites(file: GoFile, module: GoModule): { status: GoNode; type: string }[] {
  return file.find(WRITES).flatMap((word) => {
    const status = callOf(referenceOf(word));
    const type = namedType(canonicalType(argumentsOf(chainedCall(status))[1], module));
    return status && (type === '' || (type.includes('.') && !type.startsWith('k8s.io/api'))) ? [{ status, type }] : [];
  });
}

const endOfChain = (call: GoNode | undefined): GoNode | undefined => chainedCalls(call).at(-1) ?? call;

/** The call that makes a fake client at a word, unless that client is told about statuses. */
function untoldClient(word: GoNode | undefined, module: GoModule): GoNode | undefined {
  const client = word && endOfChain(callOf(referenceOf(word)));
  if (!word || !client || !meaningOf(referenceOf(word), module).startsWith(FAKE)) return undefined;
  const isBuilt = textOf(word) !== 'NewClientBuilder' || lastWord(calleeOf(client)) === 'Build';
  return textOf(isBuilt ? client : topOf(word)).includes('WithStatusSubresource') ? undefined : client;
}

/** Whether the code under test writes a status, itself or through Cluster API's patch helper. */
function testsWriter(test: GoFile, module: GoModule): boolean {
  const tested = module.files.filter(
    ({ name, packagePath }) => packagePath === test.packagePath.replace(/_test$/, '') && !name.endsWith('_test.go'),
  );
  return (
    tested.some(({ text }) => text.includes('patch.NewHelper(')) ||
    tested.some((file) => statusWrites(file, module).length > 0)
  );
}

/** A fake client that is not told which custom resources have a status. */
export const fakeStatus: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  if (!file.imports.some(({ path }) => path === FAKE)) return [];
  const writes = statusWrites(file, module);
  const sure = new Map<GoNode, Hit>();
  for (const { status, type } of writes) {
    const client = originOf(receiverOf(status), module);
    const at = textOf(client).search(MAKERS);
    const word = client?.file === file && at >= 0 ? file.nodeAt(client.start + at) : undefined;
    if (!word || type === '' || untoldClient(word, module) !== client) continue;
    const advice = `Add ${code(`WithStatusSubresource(&${type.replace(/.*\//, '')}{})`)} to the builder.`;
    sure.set(word, { ...placeOf(referenceOf(word)), what: WHAT, advice });
  }
  // A suspicion is raised once, and not in a file that shows that its authors know.
  if (sure.size > 0 || file.text.includes('WithStatusSubresource')) return [...sure.values()];
  if (!/WithScheme\b|AddToScheme/.test(file.text) || (writes.length === 0 && !testsWriter(file, module))) return [];
  for (const { index } of file.text.matchAll(MAKERS)) {
    const word = file.nodeAt(index);
    if (word && untoldClient(word, module)) return [{ ...placeOf(referenceOf(word)), what: WHAT, atMost: 'warning' }];
  }
  return [];
};
