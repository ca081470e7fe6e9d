import { type Edit, remove } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { isEmpty, isFields, isSet, valueAt } from '../../model/value.ts';
import { code, enumerate } from '../../model/words.ts';
import { fillIn, removeKey, rename } from '../edits.ts';
import type { Conversion } from './conversion.ts';

/** An empty selector matched no pod in v1beta1, and matches every pod in v1. The server converts it to this one. */
export const disruptionBudget: Conversion = ({ value, from, to, isPatch }) => {
  const selector = valueAt(value, 'spec', 'selector');
  const isEmptySelector = isFields(selector) && isEmpty(selector.matchLabels) && isEmpty(selector.matchExpressions);
  if (!isEmptySelector || isPatch || from === to) return { edits: [] };
  const matchNone = [{ key: 'pdb.kubernetes.io/deprecated-v1beta1-empty-selector-match', operator: 'Exists' }];
  return {
    edits: [{ op: 'set', path: ['spec', 'selector', 'matchExpressions'], value: matchNone }],
    note: 'its empty selector matched no pod, and still matches none; in v1, `selector: {}` would match every pod',
  };
};

const KEEP_ZERO = ['metadata', 'annotations', 'flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares'];

export const priorityLevel: Conversion = ({ value, from, to }) => {
  if (!/\/v1(?:beta3)?$/.test(to)) return { edits: [] };
  const limited = ['spec', 'limited'];
  const edits = rename(value, limited, { assuredConcurrencyShares: 'nominalConcurrencyShares' });
  if (!to.endsWith('/v1') || (from === to && edits.length === 0)) return { edits };
  if (isSet(valueAt(value, ...KEEP_ZERO)))
    return {
      edits: [...edits, ...fillIn(value, [...limited, 'nominalConcurrencyShares'], 0), removeKey(value, KEEP_ZERO)],
    };
  // Zero used to mean the default of 30. In v1 it means zero.
  const isZero = select(value, 'spec.limited.assuredConcurrencyShares|nominalConcurrencyShares').some(
    (shares) => shares.value === 0,
  );
  return {
    edits: isZero ? [...edits, { op: 'set', path: [...limited, 'nominalConcurrencyShares'], value: 30 }] : edits,
  };
};

/** v1alpha1 gave a subject an `apiVersion`, and let the user `*` stand for everyone. The group follows from the kind. */
export const roleBinding: Conversion = ({ value, from }) => ({
  isUniform: !from.endsWith('v1alpha1'),
  edits: select(value, 'subjects.*').flatMap(({ path, value: subject }): Edit[] => {
    const isEveryone =
      from.endsWith('v1alpha1') && valueAt(subject, 'kind') === 'User' && valueAt(subject, 'name') === '*';
    const everyone: Edit[] = [
      { op: 'set', path: [...path, 'kind'], value: 'Group' },
      { op: 'set', path: [...path, 'name'], value: 'system:authenticated' },
    ];
    return [
      ...(valueAt(subject, 'apiVersion') === undefined ? [] : [remove(...path, 'apiVersion')]),
      ...(isEveryone ? everyone : []),
    ];
  }),
});

export const runtimeClass: Conversion = ({ value }) => ({
  edits: isSet(value.spec)
    ? [
        ...rename(value, [], {
          'spec.runtimeHandler': 'handler',
          'spec.overhead': 'overhead',
          'spec.scheduling': 'scheduling',
        }),
        remove('spec'),
      ]
    : [],
});

export const accessReview: Conversion = ({ value }) => ({ edits: rename(value, ['spec'], { group: 'groups' }) });

export const policyBinding: Conversion = ({ value, from }) => {
  const hadDefault = from.endsWith('v1alpha1') && isSet(valueAt(value, 'spec', 'paramRef'));
  return { edits: hadDefault ? fillIn(value, ['spec', 'paramRef', 'parameterNotFoundAction'], 'Deny') : [] };
};

/** v1 validates a new event more strictly, and what it asks for cannot be made up. */
export const event: Conversion = ({ value }) => {
  const missing = ['eventTime', 'reportingController', 'reportingInstance', 'action', 'reason', 'type'].filter(
    (field) => isEmpty(value[field]),
  );
  const legacy = Object.keys(value).filter(
    (field) => field.startsWith('deprecated') && !isEmpty(value[field]) && value[field] !== 0,
  );
  if (missing.length > 0) return { edits: [], impossible: `v1 requires ${enumerate(missing.map(code))}` };
  if (legacy.length > 0) return { edits: [], impossible: `v1 refuses ${enumerate(legacy.map(code))} in a new event` };
  return { edits: valueAt(value, 'series', 'state') === undefined ? [] : [remove('series', 'state')] };
};
