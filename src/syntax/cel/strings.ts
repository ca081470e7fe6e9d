import { type CelFunc, CelScalar, celFunc, celUint } from '@bufbuild/cel';
import { methods, refuse } from './opaque.ts';

const { BOOL, DOUBLE, INT, STRING, UINT } = CelScalar;
const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

const sizeOf = (text: string): bigint => BigInt([...text].length);

function substring(text: string, start: bigint, end: bigint): string {
  if (start < 0n || start > end || end > sizeOf(text)) refuse('a range of a string');
  return [...text].slice(Number(start), Number(end)).join('');
}

function search(text: string, method: 'indexOf' | 'lastIndexOf', part: string, from?: bigint): bigint {
  if (from !== undefined && from >= sizeOf(text)) throw new Error('releases differ on an offset past the end');
  const index = text[method](part, from === undefined ? undefined : substring(text, 0n, from).length);
  return index < 0 ? -1n : sizeOf(text.slice(0, index));
}

/** Keeps the rest in the last part, where JavaScript drops it. A negative limit is none. */
function limited(parts: string[], separator: string, limit: bigint): string[] {
  if (limit < 0n || parts.length <= limit) return parts;
  const last = Number(limit) - 1;
  return last < 0 ? [] : [...parts.slice(0, last), parts.slice(last).join(separator)];
}

const split = (text: string, separator: string): string[] => (separator === '' ? [...text] : text.split(separator));

function replace(text: string, old: string, next: string, limit: bigint): string {
  const parts = old === '' ? ['', ...text, ''] : text.split(old);
  return limited(parts, old, limit < 0n ? limit : limit + 1n).join(next);
}

function whole(text: string, form: RegExp, fit: (bits: number, value: bigint) => bigint): bigint {
  return form.test(text) && fit(64, BigInt(text)) === BigInt(text) ? BigInt(text) : refuse('a whole number');
}

function double(text: string): number {
  if (/^nan$/i.test(text)) return Number.NaN;
  if (/^[-+]?inf(?:inity)?$/i.test(text)) return Number(text.replace(/i.*/i, 'Infinity'));
  if (/^[-+]?0x.*p/i.test(text)) throw new Error('a hexadecimal fraction');
  const plain = text.replace(/(?<=\d)_(?=\d)/g, '');
  return DECIMAL.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : refuse('a number');
}

const order = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

/**
 * The evaluator's own string functions follow JavaScript, and the server's follow Go: they count and compare code
 * points, and read numbers strictly. These go first, so that they win.
 */
export const GO_STRING_FUNCTIONS: CelFunc[] = [
  ...methods(
    {
      charAt: (text: string, index: bigint) => substring(text, index, index === sizeOf(text) ? index : index + 1n),
      indexOf: (text: string, part: string) => search(text, 'indexOf', part),
      lastIndexOf: (text: string, part: string) => search(text, 'lastIndexOf', part),
      substring: (text: string, start: bigint) => substring(text, start, sizeOf(text)),
      split,
      replace: (text: string, old: string, next: string) => replace(text, old, next, -1n),
      trim: (text: string) => /\P{White_Space}(?:.*\P{White_Space})?/su.exec(text)?.[0] ?? '',
    },
    STRING,
  ),
  ...methods(
    {
      indexOf: (text: string, part: string, from: bigint) => search(text, 'indexOf', part, from),
      lastIndexOf: (text: string, part: string, from: bigint) => search(text, 'lastIndexOf', part, from),
      substring,
      split: (text: string, separator: string, limit: bigint) => limited(split(text, separator), separator, limit),
      replace,
    },
    STRING,
  ),
  celFunc('int', [STRING], INT, (text) => whole(text, /^[-+]?\d+$/, BigInt.asIntN)),
  celFunc('uint', [STRING], UINT, (text) => celUint(whole(text, /^\d+$/, BigInt.asUintN))),
  celFunc('double', [STRING], DOUBLE, double),
  celFunc('_<_', [STRING, STRING], BOOL, (a, b) => order(a, b) < 0),
  celFunc('_<=_', [STRING, STRING], BOOL, (a, b) => order(a, b) <= 0),
  celFunc('_>_', [STRING, STRING], BOOL, (a, b) => order(a, b) > 0),
  celFunc('_>=_', [STRING, STRING], BOOL, (a, b) => order(a, b) >= 0),
];
