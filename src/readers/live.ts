import { type Catalog, maturity } from '../model/catalog.ts';
import type { Use } from '../model/evidence.ts';
import { fileGap } from '../model/gaps.ts';
import { useKey } from '../model/keys.ts';
import type { Gap, Writer } from '../model/report.ts';
import { derive, type Live, type Subject } from '../model/subject.ts';
import { type Fields, listAt, type Path, stringAt, valueAt } from '../model/value.ts';

const LAST_APPLIED: Path = ['metadata', 'annotations', 'kubectl.kubernetes.io/last-applied-configuration'];
const APPLY = 'kubectl-client-side-apply';
const MADE_FROM_TEMPLATES = new Set(['Pod', 'ReplicaSet', 'Job', 'ReplicationController']);

/** These are upgraded with the cluster. `before-first-apply` is the server's name for no one. */
const CLUSTER_MANAGERS =
  /^(?:kube-(?:apiserver|controller-manager|scheduler|proxy)|kubelet|kubeadm|k3s|api-priority-and-fairness.*|before-first-apply)$/;

function lastAppliedVersion(value: Fields): string | undefined {
  const text = stringAt(value, ...LAST_APPLIED);
  try {
    // kubectl sorts the keys, which saves parsing the rest.
    return text && (/^\{"apiVersion":"([\w./-]+)"/.exec(text)?.[1] ?? stringAt(JSON.parse(text), 'apiVersion'));
  } catch {
    return undefined;
  }
}

/**
 * Whether a server returned the object. People also export one object and then apply that file, so a lone one counts
 * only if something in it was written through another version.
 */
export function liveness(value: Fields, kind: string, isListed: boolean): Live | undefined {
  const uid = stringAt(value, 'metadata', 'uid');
  if (!uid) return undefined;
  const hasRecord =
    listAt(value, 'metadata', 'managedFields').length > 0 ||
    (lastAppliedVersion(value) ?? value.apiVersion) !== value.apiVersion;
  if (!isListed && !hasRecord) return undefined;
  const owner = listAt(value, 'metadata', 'ownerReferences').find((one) => valueAt(one, 'controller') === true);
  const isCopy = MADE_FROM_TEMPLATES.has(kind) && valueAt(owner, 'kind') !== 'Node';
  return { uid, controller: isCopy ? stringAt(owner, 'uid') : undefined };
}

/** Whether the API server rewrites the object itself when it is upgraded. */
export function isSelfMaintained(value: Fields): boolean {
  return (
    stringAt(value, 'metadata', 'labels', 'kubernetes.io/bootstrapping') === 'rbac-defaults' ||
    stringAt(value, 'metadata', 'labels', 'kube-aggregator.kubernetes.io/automanaged') !== undefined ||
    stringAt(value, 'metadata', 'annotations', 'apf.kubernetes.io/autoupdate-spec') === 'true'
  );
}

/** Whether no pod will be started from it again. */
export function isSpent({ value, object, live }: Subject): boolean {
  if (object.kind === 'Pod') return ['Succeeded', 'Failed'].includes(stringAt(value, 'status', 'phase') ?? '');
  if (object.kind === 'Job') return stringAt(value, 'status', 'completionTime') !== undefined;
  return live?.controller !== undefined && valueAt(value, 'spec', 'replicas') === 0;
}

type Write = Writer & { apiVersion: string; path: Path };

function writesOf(value: Fields): Write[] {
  const managed = listAt(value, 'metadata', 'managedFields').map((entry, index): Write => {
    const time = stringAt(entry, 'time');
    return {
      manager: stringAt(entry, 'manager') ?? 'unknown',
      ...(time && { time }),
      apiVersion: stringAt(entry, 'apiVersion') ?? '',
      path: ['metadata', 'managedFields', index, 'apiVersion'],
    };
  });
  const apiVersion = lastAppliedVersion(value);
  if (!apiVersion) return managed;
  // The annotation is the better witness of `kubectl apply`: it changes even when no other field does.
  const isSame = (write: Write): boolean => write.apiVersion === apiVersion;
  if (
    managed.some(
      (write) => isSame(write) && !/^kubectl|^before-first/.test(write.manager) && writesAnnotation(value, write),
    )
  ) {
    return managed;
  }
  const time = managed.find((write) => write.manager === APPLY && isSame(write))?.time;
  const others = managed.filter((write) => write.manager !== APPLY && !(write.manager === 'kubectl' && isSame(write)));
  return [...others, { manager: APPLY, ...(time && { time }), apiVersion, path: LAST_APPLIED }];
}

/** Argo CD and others keep the annotation too, and then they are the writer to name. */
function writesAnnotation(value: Fields, { path }: Write): boolean {
  const owned = ['fieldsV1', 'f:metadata', 'f:annotations', `f:${LAST_APPLIED[2]}`];
  return valueAt(value, ...path.slice(0, -1), ...owned) !== undefined;
}

/** A subject for each client that wrote the object, and has not since moved to a newer version. */
export function writers(owner: Subject, catalog: Catalog): Subject[] {
  const { kind } = owner.object;
  const rank = ({ apiVersion }: Write): number => {
    const api = catalog.api(apiVersion, kind);
    return api ? maturity(api) : 0;
  };
  const writes = writesOf(owner.value).filter(({ manager }) => !CLUSTER_MANAGERS.test(manager));
  const isOutdated = (write: Write): boolean =>
    writes.some(
      (later) =>
        later.manager === write.manager && (later.time ?? '') >= (write.time ?? '') && rank(later) > rank(write),
    );
  return writes
    .filter((write) => !isOutdated(write))
    .map(({ apiVersion, path, ...writer }) => {
      const { object, document, live } = owner;
      const value: Use = { by: 'writer', apiVersion, kind, writer };
      return derive({
        keys: [useKey(value), `use of ${apiVersion}`],
        value,
        object,
        document,
        owner,
        live,
        path: [...owner.path, ...path],
      });
    });
}

/** `kubectl get` leaves managedFields out unless asked. */
export function unknownWriters({ value, object, document }: Subject, catalog: Catalog): Gap | undefined {
  const isHidden = object.cluster === undefined && listAt(value, 'metadata', 'managedFields').length === 0;
  if (!isHidden || catalog.ofKind(object.kind).length < 2) return undefined;
  return fileGap(document.file, {
    reason: 'it is a dump with no managedFields, so only `kubectl apply` is known among the writers',
    remedy: 'dump it with `kubectl get --show-managed-fields`, or use --cluster',
    blocking: false,
  });
}
