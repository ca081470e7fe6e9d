import { UsageError } from './errors.ts';
import { code } from './words.ts';

const UNIT_SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)\s*(Z|[+-]\d\d:?\d\d)?)?$/i;

/** `90s`, `1h30m` or `7d`, in seconds. */
export function parseDuration(text: string): number | undefined {
  if (!/^(?:\d+(?:\.\d+)?[smhdw])+$/.test(text)) return undefined;
  return [...text.matchAll(/([\d.]+)(\w)/g)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0),
    0,
  );
}

/** A time with no zone is UTC, as audit logs are. */
export function parseTime(text: string, now: number): number {
  const age = parseDuration(text.trim());
  const [, date, clock = '00:00', zone = 'Z'] = TIME.exec(text.trim()) ?? [];
  const time = age === undefined ? date && Date.parse(`${date}T${clock}${zone.toUpperCase()}`) : now - age * 1000;
  if (!time)
    throw new UsageError(`--since ${code(text)} is not a time; write 2025-03-01, 2025-03-01T14:00:00Z, 36h or 7d`);
  return time;
}

/** `6h02m`, `3d04h` or `45s`. */
export function formatDuration(seconds: number): string {
  const units = Object.entries(UNIT_SECONDS).slice(0, -1);
  const largest = Math.max(
    0,
    units.findLastIndex(([, size]) => seconds >= size),
  );
  const [[unit, size] = ['s', 1], smaller] = [units[largest], units[largest - 1]];
  const rest = smaller ? String(Math.floor((seconds % size) / smaller[1])).padStart(2, '0') + smaller[0] : '';
  return `${Math.floor(seconds / size)}${unit}${rest}`;
}
