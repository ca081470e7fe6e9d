import type { Edit } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { isFields, stringAt } from '../../model/value.ts';
import { code, enumerate } from '../../model/words.ts';
import { fillIn } from '../edits.ts';
import type { Conversion } from './conversion.ts';

/** v1 would make a failing webhook block requests, call it for other versions too, and wait only 10 seconds. */
const OLD_DEFAULTS = {
  admissionReviewVersions: ['v1beta1'],
  failurePolicy: 'Ignore',
  matchPolicy: 'Exact',
  timeoutSeconds: 30,
};

export const webhooks: Conversion = ({ value, from, to, isPatch }) => {
  const edits: Edit[] = [];
  const undeclared: string[] = [];
  const hooks = select(value, 'webhooks.*').filter((hook) => isFields(hook.value));
  const names = hooks.map((hook) => stringAt(hook.value, 'name'));
  if (new Set(names).size < names.length) return { edits, impossible: 'v1 requires each webhook to have its own name' };
  for (const [index, { path }] of hooks.entries()) {
    // A v1 webhook that has its review versions was written for v1, and may rely on v1's defaults.
    const isOld = from !== to || fillIn(value, [...path, 'admissionReviewVersions'], []).length > 0;
    if (isOld && !isPatch)
      edits.push(...Object.entries(OLD_DEFAULTS).flatMap(([key, old]) => fillIn(value, [...path, key], old)));
    const sideEffects = stringAt(value, ...path, 'sideEffects');
    if (sideEffects?.startsWith('None') || (isPatch && !sideEffects)) continue;
    edits.push({ op: 'set', path: [...path, 'sideEffects'], value: sideEffects === 'Some' ? 'NoneOnDryRun' : 'None' });
    undeclared.push(code(names[index]));
  }
  const assumes = `${enumerate(undeclared, 3)} can be called for a dry run without changing anything: v1 has no \`sideEffects\` of \`Unknown\` or \`Some\``;
  return { edits, assumes: undeclared.length > 0 ? assumes : undefined };
};
