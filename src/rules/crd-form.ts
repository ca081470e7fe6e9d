import { APPROVAL, lacksApproval } from '../kubernetes/crd.ts';
import { structuralFlaws } from '../kubernetes/structural.ts';
import type { Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { formatPath, isFields, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

/** What v1 refuses in a CRD and v1beta1 took, apart from missing and moved fields. */
export const crdForm: Rule = ({ value, partial }) => {
  const hits: Hit[] = [];
  if (valueAt(value, 'spec', 'preserveUnknownFields') === true) {
    hits.push({
      path: ['spec', 'preserveUnknownFields'],
      what: '`preserveUnknownFields: true`',
      advice: 'Put `x-kubernetes-preserve-unknown-fields: true` on each object in the schema instead.',
    });
  }
  if (partial) return hits;
  if (lacksApproval(value)) {
    hits.push({
      path: ['spec', 'group'],
      part: 'value',
      what: `a CRD in a Kubernetes group with no ${code(APPROVAL)} annotation`,
      advice: 'Set the annotation to the address of the approval, or to a text that starts with `unapproved`.',
    });
  }
  for (const { path, value: schema } of select(value, 'spec.versions.*.schema.openAPIV3Schema')) {
    const [flaw, ...others] = isFields(schema) ? structuralFlaws(schema) : [];
    if (!flaw) continue;
    const more = others.length > 0 ? `, and ${others.length} more like it` : '';
    const message = `v1 takes only structural schemas, and ${code(formatPath(['openAPIV3Schema', ...flaw.path].slice(-4)))} ${flaw.problem}${more}`;
    hits.push({ path: [...path, ...flaw.path], what: 'the schema', message });
  }
  return hits;
};
