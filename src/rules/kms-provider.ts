import type { Deferred, Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import type { Term } from '../model/term.ts';
import { valueAt } from '../model/value.ts';

const findOldProviders: Deferred = ({ value }, peers) => {
  const isAllowed = peers('gate KMSv1').some((setting) => (setting.value as unknown as Term).value === 'true');
  return select(value, 'resources.*.providers.*.kms')
    .filter((provider) => valueAt(provider.value, 'apiVersion') !== 'v2')
    .map(
      ({ path }): Hit => ({
        path,
        what: 'a KMS v1 provider',
        ...(isAllowed && { history: [{ at: '1.28', status: 'deprecated' }] }),
      }),
    );
};

/** A KMS v1 provider, which a gate elsewhere in the input may still allow. */
export const kmsProvider: Rule = () => findOldProviders;
