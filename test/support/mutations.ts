import fc from 'fast-check';

const ODD_VALUES = [null, '', 'Odd.Text', 0, -1, 1.5, true, [], {}];
const TEXTS = ['web', '', 'A', 'a.b', 'a'.repeat(64), '/api', '/a/../b', '/a..b', '*', '*.example.com', 'get', 'Pod'];

/** A seeded source of choices. */
export function chooser(seed) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 200_000 });
  return (options) => options[draws.pop() % options.length];
}

export const oddValue = (pick) => pick(ODD_VALUES);

/** Changes one or two places of a valid object, preferring those that the CRD's own rules and bounds speak of. */
export function mutator(schema, pick) {
  const written = JSON.stringify(schema, (key, value) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
  const rules = written.match(/"rule":"(?:[^"\\]|\\.)*"/g)?.join() ?? '';
  const texts = [...TEXTS, ...(rules.match(/(?<=')[\w/-]+(?=')/g) ?? [])];
  const named = new Set([...rules.split(/\W+/), 'workloadRef']);

  function fresh(own, depth) {
    if (pick([...Array(14).keys()]) === 0) return oddValue(pick);
    if (own.type === 'array') return [fresh(own.items, depth)];
    if (own.type === 'object')
      return change(
        Object.fromEntries((own.required ?? []).map((key) => [key, plain(own.properties[key])])),
        own,
        depth,
      );
    if (own.type === 'boolean') return pick([true, false]);
    return own.type === 'integer' ? pick([-1, 0, 1, 3, 4, 101]) : pick(own.enum ? [...own.enum, 'other'] : texts);
  }

  const plain = (own) => ({ string: 'web', integer: 1, array: [], boolean: false, object: {} })[own.type];

  function change(value, own, depth) {
    const keys = Object.keys(own.properties ?? {});
    if (keys.length === 0 || depth > 7 || typeof value !== 'object' || value === null || Array.isArray(value))
      return value;
    const favoured = keys.filter((key) => named.has(key));
    const key = pick(pick([keys, favoured.length > 0 ? favoured : keys]));
    const { [key]: old, ...others } = value;
    const action = pick([...Array(20).keys()]);
    if (action < 2) return action === 0 ? others : { ...value, unheardOf: 1 };
    const inner = own.properties[key];
    return { ...others, [key]: old?.constructor === Object ? change(old, inner, depth + 1) : fresh(inner, depth + 1) };
  }

  return (value) => pick([[1], [1], [1, 2]]).reduce((changed) => change(changed, schema, 0), value);
}
