import type { CelFunc, CelInput } from '@bufbuild/cel';
import { RE2JS } from 're2js';
import { FORMATS, isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from '../../model/string-formats.ts';
import { contentOf, functions, kindOf, methods, NONE, opaque, refuse, some } from './opaque.ts';

const NANO = 10n ** 9n;
const SUFFIXES: Readonly<Record<string, number>> = {
  n: -9,
  u: -6,
  m: -3,
  '': 0,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};

/** In billionths, rounded away from zero as Kubernetes does. */
function parseQuantity(text: string): bigint | undefined {
  const [, sign, whole = '', fraction = '', binary, exponent, suffix = ''] =
    /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|[eE]([-+]?\d{1,3})|([numkMGTPE]?))$/.exec(text) ?? [];
  if (whole + fraction === '') return undefined;
  const power = 9 - fraction.length + Number(exponent ?? SUFFIXES[suffix]);
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? 'KMGTPE'.indexOf(binary) + 1 : 0);
  const scale = 10n ** BigInt(Math.abs(power));
  return (power >= 0 ? digits * scale : (digits + scale - 1n) / scale) * (sign === '-' ? -1n : 1n);
}

const quantity = (amount: bigint): CelInput => opaque('quantity', String(amount));
const amountOf = (value: unknown): bigint =>
  typeof value === 'bigint' ? value * NANO : BigInt(contentOf(value, 'quantity'));
const sign = (amount: bigint): bigint => BigInt(Number(amount > 0n) - Number(amount < 0n));

const NUMBER = String.raw`(?:0|[1-9]\d*)`;
const IDENTIFIER = String.raw`(?:${NUMBER}|\d*[a-zA-Z-][\da-zA-Z-]*)`;
const SEMVER = new RegExp(
  String.raw`^(${NUMBER}\.${NUMBER}\.${NUMBER}(?:-${IDENTIFIER}(?:\.${IDENTIFIER})*)?)(?:\+[\da-zA-Z-]+(?:\.[\da-zA-Z-]+)*)?$`,
);

function partsOf(version: unknown): { numbers: bigint[]; prerelease: string[] } {
  const [, core = '', prerelease] = /^([^-]*)(?:-(.*))?$/.exec(contentOf(version, 'semver')) ?? [];
  return { numbers: core.split('.').map(BigInt), prerelease: prerelease?.split('.') ?? [] };
}

function compare(a: unknown, b: unknown): bigint {
  if (kindOf(a) === 'quantity') return sign(amountOf(a) - amountOf(b));
  // Numbers sort before words, and a release after its pre-releases.
  const key = (version: unknown): string => {
    const { numbers, prerelease } = partsOf(version);
    const parts = [...numbers.map(String), ...(prerelease.length > 0 ? prerelease : ['~'])];
    return parts.map((part) => (/^\d+$/.test(part) ? `!${part.padStart(20, '0')}` : part)).join(' ');
  };
  return BigInt(Number(key(a) > key(b)) - Number(key(a) < key(b)));
}

const isDns1035Label = (text: string): boolean => isDnsLabel(text) && /^[a-z]/.test(text);
const asPrefix =
  (isValid: (text: string) => boolean) =>
  (text: string): boolean =>
    isValid(text.replace(/.-$/, 'a'));
const NAMED_FORMATS: Readonly<Record<string, ((text: string) => boolean | undefined) | undefined>> = {
  dns1123Label: isDnsLabel,
  dns1123Subdomain: isDnsSubdomain,
  dns1035Label: isDns1035Label,
  dns1123LabelPrefix: asPrefix(isDnsLabel),
  dns1123SubdomainPrefix: asPrefix(isDnsSubdomain),
  dns1035LabelPrefix: asPrefix(isDns1035Label),
  qualifiedName: isQualifiedName,
  labelValue: isLabelValue,
  ...Object.fromEntries(['uri', 'uuid', 'byte', 'date', 'datetime'].map((name) => [name, FORMATS[name]])),
};

function findAll(text: string, pattern: string, limit = -1n): string[] {
  const matcher = RE2JS.compile(pattern).matcher(text);
  const found: string[] = [];
  while (BigInt(found.length) !== limit && matcher.find()) found.push(matcher.group() ?? '');
  return found;
}

/** Patterns, quantities, versions and named formats. */
export const TEXT_FUNCTIONS: CelFunc[] = [
  ...functions({
    isQuantity: (text: string) => parseQuantity(text) !== undefined,
    quantity: (text: string) => quantity(parseQuantity(text) ?? refuse('a quantity')),
    sign: (value: unknown) => sign(amountOf(value)),
    isSemver: (text: string) => SEMVER.test(text),
    semver: (text: string) => opaque('semver', SEMVER.exec(text)?.[1] ?? refuse('a version')),
    'format.named': (name: string) => (Object.hasOwn(NAMED_FORMATS, name) ? some(opaque('format', name)) : NONE),
    ...Object.fromEntries(Object.keys(NAMED_FORMATS).map((name) => [`format.${name}`, () => opaque('format', name)])),
  }),
  ...methods({ findAll: (text: string, pattern: string, limit: bigint) => findAll(text, pattern, limit) }),
  ...methods({
    find: (text: string, pattern: string) => findAll(text, pattern, 1n)[0] ?? '',
    findAll: (text: string, pattern: string) => findAll(text, pattern),
    sign: (value: unknown) => sign(amountOf(value)),
    asInteger: (value: unknown) => (amountOf(value) % NANO === 0n ? amountOf(value) / NANO : refuse('a fraction')),
    asApproximateFloat: (value: unknown) => Number(amountOf(value)) / Number(NANO),
    add: (a: unknown, b: unknown) => quantity(amountOf(a) + amountOf(b)),
    sub: (a: unknown, b: unknown) => quantity(amountOf(a) - amountOf(b)),
    compareTo: compare,
    isLessThan: (a: unknown, b: unknown) => compare(a, b) < 0n,
    isGreaterThan: (a: unknown, b: unknown) => compare(a, b) > 0n,
    major: (version: unknown) => partsOf(version).numbers[0] ?? 0n,
    minor: (version: unknown) => partsOf(version).numbers[1] ?? 0n,
    patch: (version: unknown) => partsOf(version).numbers[2] ?? 0n,
    validate: (format: unknown, text: string) =>
      NAMED_FORMATS[contentOf(format, 'format')]?.(text) ? NONE : some(['invalid']),
  }),
];
