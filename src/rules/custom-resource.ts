import { type DefinedVersion, type Definition, definitionFor } from '../kubernetes/definitions.ts';
import { type Loss, prepare } from '../kubernetes/schema/prepare.ts';
import { type Objection, validate } from '../kubernetes/schema/validate.ts';
import { groupOf, versionOf } from '../model/catalog.ts';
import type { Hit, Peers, Rule, RuleContext } from '../model/change.ts';
import { memoize } from '../model/collections.ts';
import type { ObjectIdentity } from '../model/report.ts';
import type { Subject } from '../model/subject.ts';
import { formatPath, listAt, type Path, stringAt, valueAt } from '../model/value.ts';
import { closest, code, enumerate } from '../model/words.ts';

type Aspect = 'unserved' | 'deprecated' | 'pruned' | 'value' | 'rule' | 'managed-fields' | 'undefined';
type Found = Hit & { aspect: Aspect };

const field = (path: Path): string => (path.length > 0 ? code(formatPath(path)) : 'the object');
const named = ({ source }: Definition): string => `the CRD in ${source.document.file}`;

function served({ versions }: Definition): string | undefined {
  const good = versions.filter(({ isServed, isDeprecated }) => isServed && !isDeprecated).map(({ name }) => code(name));
  return good.length > 0 ? `It serves ${enumerate(good)}, whose fields may differ.` : undefined;
}

function withoutDefinition(
  { object, keys }: Subject,
  isAmbiguous: boolean,
  { upgrade, products }: RuleContext,
): Found[] {
  const what = `${object.apiVersion} ${object.kind}`;
  const product = products.find(({ groups }) => groups?.includes(groupOf(object.apiVersion)));
  const unchecked = isAmbiguous
    ? { what, reason: 'several different CRDs in the input define it', remedy: 'name the coming one with --crds' }
    : product
      ? {
          what: product.title,
          reason: 'its objects are in the input, but it has no target release',
          remedy: `add --to ${product.name}@VERSION`,
        }
      : {
          what,
          reason: 'it is a custom kind, so its version and fields depend on its CRD',
          remedy: "give the operator's coming CRDs with --crds",
        };
  // What deploys other objects is a gap already.
  return keys.includes('deployer') || (product && upgrade.to[product.name])
    ? []
    : [{ aspect: 'undefined', path: [], what, unchecked }];
}

function ofVersion({ object }: Subject, definition: Definition, version: DefinedVersion | undefined): Found[] {
  if (version?.isServed && !version.isDeprecated) return [];
  const what = `${code(object.apiVersion)} ${object.kind}`;
  const message = `${what} is ${version?.isServed ? 'deprecated' : 'not served'} by ${named(definition)}`;
  return [
    {
      aspect: version?.isServed ? 'deprecated' : 'unserved',
      path: ['apiVersion'],
      part: 'value',
      what,
      message,
      advice: served(definition),
    },
  ];
}

/** A stored object can be read in any version, so only its writers' versions matter. */
function ofWriters({ value }: Subject, definition: Definition): Found[] {
  return listAt(value, 'metadata', 'managedFields').flatMap((entry, index): Found[] => {
    const [manager = 'unknown', apiVersion = ''] = [stringAt(entry, 'manager'), stringAt(entry, 'apiVersion')];
    const version = definition.versions.find(({ name }) => name === versionOf(apiVersion));
    if (version?.isServed && !version.isDeprecated) return [];
    const state = version ? (version.isServed ? 'deprecates' : 'does not serve') : 'drops';
    const message = `${code(manager)} wrote it as ${code(apiVersion)}, which ${named(definition)} ${state}`;
    const aspect = version ? (version.isServed ? 'deprecated' : 'unserved') : 'managed-fields';
    const path = ['metadata', 'managedFields', index, 'apiVersion'];
    return [
      {
        aspect,
        path,
        part: 'value',
        what: apiVersion,
        message,
        bites: 'run',
        atMost: 'warning',
        evidence: { writer: { manager } },
      },
    ];
  });
}

function ofLoss(
  { field: path, schema }: Loss,
  { live }: Subject,
  definition: Definition,
  version: DefinedVersion,
): Found {
  const guess = closest(String(path.at(-1)), Object.keys(valueAt(version.schema, ...schema, 'properties') ?? {}));
  const stored = 'It vanishes from reads at once, and is lost for good at the next write. Save it first.';
  return {
    aspect: 'pruned',
    path,
    what: field(path),
    message: `field ${field(path)} is not in ${named(definition)}, so the server drops it`,
    advice: live ? stored : guess && `Did you mean ${code(guess)}?`,
    ...(live && { bites: 'run' }),
  };
}

function ofObjection({ kind, path, says }: Objection, { object, live }: Subject, definition: Definition): Found {
  const what = field(path);
  if (kind === 'unknown') {
    const unchecked = {
      what: `${what} of ${object.kind}`,
      reason: says,
      remedy: 'send it to a server that has the CRD, as a dry run',
    };
    return { aspect: 'undefined', path, what, unchecked };
  }
  const stored = says.startsWith('lacks ')
    ? 'Until it is mended, every update is refused, even of a label.'
    : 'From Kubernetes 1.30 an update that leaves this part alone still passes.';
  return {
    aspect: kind,
    path,
    what,
    message: `by ${named(definition)}, ${what} ${says}`,
    ...(live && { advice: stored }),
  };
}

const examine = memoize((_: ObjectIdentity, subject: Subject, peers: Peers, context: RuleContext): Found[] => {
  const { object, live, partial } = subject;
  const definition = definitionFor(subject, peers);
  // What a cluster holds already fits the CRD that it has.
  if (typeof definition !== 'object' || (live && definition.isInstalled))
    return withoutDefinition(subject, definition === 'several', context);
  const own = definition.versions.find(({ name }) => name === versionOf(object.apiVersion));
  const isConverted = stringAt(definition.spec, 'conversion', 'strategy') === 'Webhook';
  const version = live && !own && !isConverted ? definition.versions.find(({ isStored }) => isStored) : own;
  const found = live ? ofWriters(subject, definition) : ofVersion(subject, definition, own);
  if (!version?.schema || (!live && !version.isServed)) return found;

  const { value, losses } = prepare(subject.value, version.schema, definition.prunes);
  if (version.hasStatus) delete value.status;
  // A schema that declares nothing is the CRD's own fault, and is reported there.
  const reported = losses.filter(({ isBare }) => !isBare || definition.isGiven || live);
  return [
    ...found,
    ...reported.map((loss) => ofLoss(loss, subject, definition, version)),
    ...validate(value, version.schema, context.parsers, partial).map((objection) =>
      ofObjection(objection, subject, definition),
    ),
  ];
});

/** What the API server will do with a resource under its coming CRD. Several changes share one look at it. */
export const customResource: Rule<{ aspect: Aspect }> =
  (_, { aspect }, context) =>
  (subject, peers) =>
    examine(subject.object, subject, peers, context).filter((found) => found.aspect === aspect);
