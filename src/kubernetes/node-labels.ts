import { memoizeLatest } from '../model/collections.ts';
import { select, walk } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { isFields, type Path } from '../model/value.ts';

/** A place where an object names a node label. */
export interface LabelUse {
  path: Path;
  /** `key`: the last step of the path is the label. `value`: the value is. `text`: the value is a selector expression. */
  form: 'key' | 'value' | 'text';
  text: string;
}

const AFFINITY = 'spec.affinity';
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';

const PLACES: Readonly<Record<string, Partial<Record<LabelUse['form'], string[]>>>> = {
  pod: {
    key: ['spec.nodeSelector.*'],
    value: [
      `${AFFINITY}.nodeAffinity.${REQUIRED}.nodeSelectorTerms.*.matchExpressions.*.key`,
      `${AFFINITY}.nodeAffinity.${PREFERRED}.*.preference.matchExpressions.*.key`,
      `${AFFINITY}.podAffinity|podAntiAffinity.${REQUIRED}.*.topologyKey`,
      `${AFFINITY}.podAffinity|podAntiAffinity.${PREFERRED}.*.podAffinityTerm.topologyKey`,
      'spec.topologySpreadConstraints.*.topologyKey',
    ],
  },
  PersistentVolume: { value: ['spec.nodeAffinity.required.nodeSelectorTerms.*.matchExpressions.*.key'] },
  StorageClass: { value: ['allowedTopologies.*.matchLabelExpressions.*.key'] },
  RuntimeClass: { key: ['scheduling.nodeSelector.*', 'spec.scheduling.nodeSelector.*'] },
  CSIStorageCapacity: { key: ['nodeTopology.matchLabels.*'], value: ['nodeTopology.matchExpressions.*.key'] },
  Namespace: { text: ['metadata.annotations[scheduler.alpha.kubernetes.io/node-selector|openshift.io/node-selector]'] },
};

const SELECTS = /selector|affinity|topology|nodeLabel/i;
const MENTIONS_LABEL = /kubernetes\.io\//;

/** In a custom resource, any key or text under a field whose name says that it selects. */
function usesInCustom({ value }: Subject): LabelUse[] {
  const uses: LabelUse[] = [];
  walk(value.spec, ['spec'], (child, path) => {
    const key = path.at(-1);
    // Pod templates are subjects of their own, and a toleration names a taint.
    if (key === 'tolerations' || (isFields(child) && isFields(child.spec) && Array.isArray(child.spec.containers)))
      return false;
    const text = [key, child].find((part) => typeof part === 'string' && MENTIONS_LABEL.test(part));
    if (typeof text === 'string' && path.some((step) => SELECTS.test(String(step)) && step !== text)) {
      uses.push({ path, text, form: text === key ? 'key' : 'text' });
    }
    return true;
  });
  return uses;
}

export const nodeLabelUses: (subject: Subject) => LabelUse[] = memoizeLatest((subject: Subject): LabelUse[] => {
  if (subject.keys.includes('custom')) return usesInCustom(subject);
  const places = PLACES[subject.owner ? 'pod' : subject.object.kind] ?? {};
  return (['key', 'value', 'text'] as const).flatMap((form) =>
    select(subject.value, ...(places[form] ?? [])).map(({ path, value }) => ({
      path,
      form,
      text: String(form === 'key' ? path.at(-1) : value),
    })),
  );
});

/** Whether `text` names exactly this label, and not one that only starts or ends like it. */
export function namesLabel(text: string, label: string): boolean {
  return text.includes(label) && text.split(/[^\w./-]+/).includes(label);
}
