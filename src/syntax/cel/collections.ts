import {
  type CelFunc,
  type CelInput,
  type CelList,
  CelScalar,
  type CelValue,
  celEnv,
  isCelList,
  isCelMap,
  listType,
  parse,
  plan,
} from '@bufbuild/cel';
import { contentOf, functions, kindOf, methods, NONE, refuse, some } from './opaque.ts';

function operator(text: string): (a: CelValue, b: CelValue) => CelValue {
  const run = plan(celEnv(), parse(text));
  return (a, b) => {
    const result = run({ a, b });
    if (result instanceof Error) throw result;
    return result;
  };
}

const [equals, isLess, plus] = [operator('a == b'), operator('a < b'), operator('a + b')];
const indexIn = (items: readonly CelValue[], item: CelValue): number => items.findIndex((other) => equals(other, item));
const has = (list: CelList, item: CelValue): boolean => indexIn([...list], item) >= 0;
const sorted = (list: CelList): CelValue[] => [...list].sort((a, b) => Number(isLess(b, a)) - Number(isLess(a, b)));

function pick(holder: CelValue, key: string | bigint): CelInput {
  if (kindOf(holder) === 'optional') {
    const inner = contentOf<CelValue | undefined>(holder, 'optional');
    return inner === undefined ? NONE : pick(inner, key);
  }
  if (isCelList(holder)) return Number(key) >= 0 && Number(key) < holder.size ? some(holder.get(Number(key))) : NONE;
  return isCelMap(holder) ? some(holder.get(key)) : NONE;
}

const present = (optional: unknown): CelValue | undefined => contentOf<CelValue | undefined>(optional, 'optional');

/** Lists, sets and optional values. The names that start with `_` are those that `rewrite.ts` puts in. */
export const COLLECTION_FUNCTIONS: CelFunc[] = [
  ...methods(
    {
      isSorted: (list: CelList) =>
        [...list].every((item, index, all) => index === 0 || !isLess(item, all[index - 1] ?? item)),
      sum: (list: CelList) => (list.size > 0 ? [...list].reduce(plus) : 0n),
      min: (list: CelList) => sorted(list)[0] ?? refuse('an empty list'),
      max: (list: CelList) => sorted(list).at(-1) ?? refuse('an empty list'),
      indexOf: (list: CelList, item: CelValue) => BigInt(indexIn([...list], item)),
      lastIndexOf: (list: CelList, item: CelValue) => BigInt([...list].findLastIndex((other) => equals(other, item))),
      distinct: (list: CelList) => [...list].filter((item, index, all) => indexIn(all, item) === index),
      flatten: (list: CelList) => [...list].flatMap((item) => (isCelList(item) ? [...item] : [item])),
      reverse: (list: CelList) => [...list].reverse(),
      sort: sorted,
      slice: (list: CelList, start: bigint, end: bigint) =>
        start >= 0n && start <= end && end <= list.size
          ? [...list].slice(Number(start), Number(end))
          : refuse('a slice'),
      first: (list: CelList) => pick(list, 0n),
      last: (list: CelList) => pick(list, BigInt(list.size - 1)),
    },
    listType(CelScalar.DYN),
  ),
  ...methods({
    _pick: pick,
    _pairs: (holder: CelValue) =>
      isCelList(holder) ? [...holder].map((item, index) => [BigInt(index), item]) : isCelMap(holder) ? [...holder] : [],
    hasValue: (optional: unknown) => present(optional) !== undefined,
    value: (optional: unknown) => present(optional) ?? refuse('an optional with no value'),
    orValue: (optional: unknown, fallback: CelValue) => present(optional) ?? fallback,
    or: (optional: CelValue, other: CelValue) => (present(optional) === undefined ? other : optional),
  }),
  ...functions({
    'optional.of': (value: CelValue) => some(value),
    'optional.none': () => NONE,
    'sets.contains': (list: CelList, part: CelList) => [...part].every((item) => has(list, item)),
    'sets.intersects': (list: CelList, other: CelList) => [...other].some((item) => has(list, item)),
    'sets.equivalent': (a: CelList, b: CelList) =>
      [...a].every((item) => has(b, item)) && [...b].every((item) => has(a, item)),
  }),
];
