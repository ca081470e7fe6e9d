import { groupOf } from '../model/catalog.ts';
import { unique } from '../model/collections.ts';
import type { Draft } from '../model/draft.ts';
import { DEFINES } from '../model/keys.ts';
import type { Gap, ObjectIdentity } from '../model/report.ts';
import { type Document, type Kit, NO_OBJECT, type Reading, type Source, type Subject } from '../model/subject.ts';
import { PLACEHOLDER } from '../model/term.ts';
import { type Fields, isFields, isSet, listAt, type Path, stringAt } from '../model/value.ts';
import { code } from '../model/words.ts';
import { unreadPart } from './delegated.ts';
import { readRelease } from './helm/releases.ts';
import { configKind } from './inside/configs.ts';
import { mayHoldTerms, readInside, readLoose } from './inside/index.ts';
import { isSelfMaintained, isSpent, liveness, unknownWriters, writers } from './live.ts';
import { looksLikePatch } from './patches.ts';
import { podTemplates } from './pods.ts';
import { countedCallers } from './request-counts.ts';

interface Context {
  document: Document;
  kit: Kit;
  /** The document's, if it has any. */
  text?: string;
  source?: Source;
  partial: boolean;
  /** Whether any object with a uid came from a server. */
  isDump: boolean;
  cluster?: string;
}

interface Type {
  apiVersion?: string | undefined;
  kind?: string | undefined;
}

// These have built-in API versions, but are request bodies or local files: nobody applies them.
const NOT_RESOURCES = new Set([
  'Config',
  'Policy',
  'Status',
  'Scale',
  'Eviction',
  'TokenRequest',
  'DeploymentRollback',
]);
const PLACEHOLDERS = new RegExp(`${PLACEHOLDER}+`, 'g');

function identify(value: Fields, apiVersion: string, kind: string, cluster: string | undefined): ObjectIdentity {
  const text = (field: string): string | undefined => stringAt(value, 'metadata', field)?.replace(PLACEHOLDERS, '…');
  const namespace = text('namespace');
  const name = text('name') ?? text('generateName') ?? '';
  const object = namespace ? { namespace, apiVersion, kind, name } : { apiVersion, kind, name };
  return cluster === undefined ? object : { cluster, ...object };
}

class ObjectReader {
  readonly reading: Reading = { subjects: [], gaps: [] };

  constructor(private readonly context: Context) {}

  /** `inherited` is the type of a typed list's items, which may leave out their own. */
  read(value: unknown, path: Path, inherited: Type = {}): void {
    if (Array.isArray(value) && path.length === 0) this.readAll(value, path);
    if (!isFields(value)) return;
    const apiVersion = stringAt(value, 'apiVersion') ?? inherited.apiVersion;
    const kind = stringAt(value, 'kind') ?? inherited.kind;
    const configuration = configKind(value);
    if (configuration) this.readConfiguration(value, path, configuration);
    else if (this.context.document.within?.holdsObjects === false) return;
    else if (kind?.endsWith('List') && 'items' in value) {
      const itemType = kind === 'List' ? {} : { apiVersion, kind: kind.slice(0, -'List'.length) };
      this.readAll(listAt(value, 'items'), [...path, 'items'], itemType);
    } else if (kind === 'Template' && Array.isArray(value.objects)) {
      this.readAll(value.objects, [...path, 'objects']);
    } else if (apiVersion && kind && /^[\w./-]+$/.test(apiVersion + kind)) {
      this.readObject(value, path, apiVersion, kind);
    } else {
      this.readUntyped(value, path, { apiVersion, kind });
    }
  }

  /** A file that lies in no object takes the identity of the one that holds it, if any. */
  private unnamed(keys: string[], value: Fields, path: Path, name: string): Subject {
    const { document, partial } = this.context;
    const { object = NO_OBJECT, live, doubt, pin } = document.within?.holder ?? {};
    return { keys, value, object, document, path, partial, live, doubt, pin, ...(object === NO_OBJECT && { name }) };
  }

  private readConfiguration(value: Fields, path: Path, kind: string): void {
    const subject = this.unnamed(['configuration', `configuration ${kind}`], value, path, kind);
    this.reading.subjects.push(subject);
    readInside(subject, [], this.context.kit, this.reading, this.context.source);
  }

  /** A CI file, rules or a dashboard counts as input only if something in it could break. */
  readLoose(value: unknown): void {
    const { kit, text = '', document } = this.context;
    if (this.reading.subjects.length > 0 || typeof value !== 'object' || !value || !mayHoldTerms(text, kit)) return;
    readLoose(
      this.unnamed(['settings'], value as Fields, [], document.file.replace(/.*\//, '')),
      text,
      kit,
      this.reading,
    );
  }

  private readAll(items: unknown[], path: Path, inherited?: Type): void {
    for (const [index, item] of items.entries()) this.read(item, [...path, index], inherited);
  }

  private gap(path: Path, gap: Gap): void {
    this.reading.gaps.push({ ...gap, location: this.context.document.locate(path, 'key').location });
  }

  private readUntyped(value: Fields, path: Path, { apiVersion, kind }: Type): void {
    const isBuiltInKind = kind !== undefined && this.context.kit.catalog.ofKind(kind).length > 0;
    if (!isSet(value.metadata) || !(isBuiltInKind || apiVersion)) return;
    const isVariable = /\$[{(\w]/.test(`${apiVersion} ${kind}`);
    this.gap(path, {
      what: isBuiltInKind ? `a ${kind}` : 'an object',
      reason:
        apiVersion && kind
          ? 'its `apiVersion` or `kind` is not a literal name'
          : `it has no ${code(kind ? 'apiVersion' : 'kind')}`,
      remedy: apiVersion && kind ? 'check the file as it is applied, with its variables filled in' : 'add that field',
      blocking: !isVariable,
    });
  }

  private readObject(value: Fields, path: Path, apiVersion: string, kind: string): void {
    const { kit, document, cluster, isDump } = this.context;
    const { catalog } = kit;
    const group = groupOf(apiVersion);
    const isBuiltInKind = catalog.ofKind(kind).length > 0;
    // A CRD's group must have a dot, so `app/v1` for a Deployment is a slip, and `skaffold/v4beta1` is no object at all.
    const isCustom = group.includes('.') && !catalog.hasGroup(group);
    if (!isCustom && !isBuiltInKind && (NOT_RESOURCES.has(kind) || !catalog.hasGroup(group) || !value.metadata)) return;
    const object = identify(value, apiVersion, kind, cluster);
    const unread = isCustom ? unreadPart(value, object) : undefined;
    if (unread) this.gap(path, unread);
    if (isCustom && (!value.metadata || group === 'kustomize.config.k8s.io')) return;

    const keys = [
      'object',
      isCustom ? 'custom' : 'built-in',
      group ? `${group}/${kind}` : kind,
      `${apiVersion} ${kind}`,
    ];
    if (unread) keys.push('deployer');
    if (kind === 'CustomResourceDefinition') keys.push(`${DEFINES}${stringAt(value, 'spec', 'names', 'kind') ?? ''}`);
    if (isCustom) keys.push(apiVersion);
    else if (kind === 'ConfigMap') keys.push(`ConfigMap named ${object.name}`);
    const live = liveness(value, kind, isDump || path[0] === 'items');
    const partial = this.context.partial || (!isCustom && !live && looksLikePatch(value, kind));
    const subject: Subject = { keys, value, object, document, path, partial, live };
    const { subjects, gaps } = this.reading;
    if (live && isSelfMaintained(value)) {
      subjects.push({ ...subject, keys: ['object'] });
      return;
    }
    const pods = live && isSpent(subject) ? [] : podTemplates(subject, isCustom);
    subjects.push(subject, ...pods);
    readInside(subject, pods, kit, this.reading, this.context.source);
    if (live) subjects.push(...writers(subject, catalog));
    if (kind === 'APIRequestCount') subjects.push(...countedCallers(subject, catalog));
    const hidden = live && unknownWriters(subject, catalog);
    if (hidden) gaps.push(hidden);
    const release = kind === 'Secret' || kind === 'ConfigMap' ? readRelease(subject) : undefined;
    for (const stored of release?.subjects ?? []) subjects.push(stored);
    gaps.push(...(release?.gaps ?? []));
  }
}

/** Finds the Kubernetes objects in a document's value, and what about them cannot be checked. */
export function readObjects(value: unknown, context: Context, type?: Type): Reading {
  const reader = new ObjectReader(context);
  reader.read(value, [], type);
  reader.readLoose(value);
  return reader.reading;
}

/** kubectl refuses a typed list whose own version is gone, so the list follows its items. */
export function retypeList(draft: Draft): void {
  if (!/.List$/.test(stringAt(draft.value, 'kind') ?? '')) return;
  const [version, ...others] = unique(listAt(draft.value, 'items').map((item) => stringAt(item, 'apiVersion')));
  if (version && others.length === 0) draft.apply({ op: 'set', path: ['apiVersion'], value: version });
}
