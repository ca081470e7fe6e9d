import { celEnv, isCelError, plan } from '@bufbuild/cel';
import { strings } from '@bufbuild/cel/ext';
import type { CelOutcome, CelRule } from '../../model/parsers.ts';
import { COLLECTION_FUNCTIONS } from '../cel/collections.ts';
import { NETWORK_FUNCTIONS } from '../cel/network.ts';
import { NONE, REFUSAL } from '../cel/opaque.ts';
import { parseRule } from '../cel/rewrite.ts';
import { GO_STRING_FUNCTIONS } from '../cel/strings.ts';
import { TEXT_FUNCTIONS } from '../cel/text.ts';
import { toCel } from '../cel/values.ts';

const ENVIRONMENT = celEnv({
  funcs: [...GO_STRING_FUNCTIONS, ...strings, ...COLLECTION_FUNCTIONS, ...NETWORK_FUNCTIONS, ...TEXT_FUNCTIONS],
});

/** A rule whose loops could take more steps than this is not run. */
const MAX_STEPS = 2_000_000;
/** The failures that the API server has too. Any other may be this evaluator's own. */
const SHARED_FAILURE = new RegExp(
  `out of (?:bounds|range)|(?:divide|modulus) by zero|overflow|^(?:Cannot convert|Failed to parse|Unable to convert)|^${REFUSAL}`,
);

function outcomeOf(result: unknown): CelOutcome {
  if (typeof result === 'boolean') return { holds: result };
  const message = isCelError(result) ? result.message : '';
  const [, key] = /^field not found: (.*)/.exec(message) ?? [];
  if (key !== undefined) return { holds: false, missingKey: key };
  return SHARED_FAILURE.test(message)
    ? { holds: false, isError: true }
    : { unsupported: 'it uses a function or a type that cannot be evaluated here' };
}

/** Compiles one of a CRD's validation rules, to be run as when an object is created. */
export default function compileCel(text: string): CelRule {
  let parsed: ReturnType<typeof parseRule>;
  let run: ReturnType<typeof plan>;
  try {
    parsed = parseRule(text);
    run = plan(ENVIRONMENT, parsed.expression);
  } catch {
    return { readsOld: /\boldSelf\b/.test(text), evaluate: () => ({ unsupported: 'its syntax cannot be read here' }) };
  }
  return {
    readsOld: parsed.readsOld,
    evaluate(value, schema, isResource) {
      const { self, longest, unordered } = toCel(value, schema, isResource);
      if (longest ** parsed.loopDepth > MAX_STEPS) return { unsupported: 'it would take too many steps' };
      const outcome = outcomeOf(run({ self, oldSelf: NONE }));
      // The server compares sets and keyed lists in any order, and merges them on `+`.
      return unordered.some((name) => parsed.compared.has(name))
        ? { unsupported: 'it compares lists that have no order' }
        : outcome;
    },
  };
}
