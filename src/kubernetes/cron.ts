import { parseGoDuration } from '../model/string-formats.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAYS = 'sun mon tue wed thu fri sat'.split(' ');
const FIELDS: readonly [least: number, most: number, names?: string[]][] = [
  [0, 59],
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12, MONTHS],
  [0, 6, DAYS],
];

function isRange(text: string, [least, most, names = []]: (typeof FIELDS)[number]): boolean {
  const [, range = '', step = '1'] = /^([^/]*)(?:\/(\+?\d+))?$/.exec(text) ?? [];
  const bounds = range.split('-').map((bound) => {
    const index = names.indexOf(bound.toLowerCase());
    return index >= 0 ? index + least : /^\+?\d+$/.test(bound) ? Number(bound) : Number.NaN;
  });
  const [first = Number.NaN, last = first] = bounds;
  return (
    Number(step) > 0 &&
    (/^[*?](?:-|$)/.test(range) || (bounds.length <= 2 && least <= first && first <= last && last <= most))
  );
}

function isZone(timeZone: string): boolean {
  try {
    return timeZone === '' || timeZone === 'Local' || Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Whether robfig/cron v3.0.1 takes a schedule, with seconds optional. */
export function isSchedule(text: string): boolean {
  const [, zone, rest = ''] = /^(?:(?:CRON_)?TZ=(\S*) \s*)?(.*)$/s.exec(text) ?? [];
  if (zone !== undefined && !isZone(zone)) return false;
  if (rest.startsWith('@every ')) return parseGoDuration(rest.slice('@every '.length)) !== undefined;
  if (rest.startsWith('@')) return /^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(rest);
  const written = rest.trim().split(/\s+/);
  const fields = written.length === 5 ? ['0', ...written] : written;
  return (
    fields.length === 6 &&
    FIELDS.every((bounds, index) =>
      fields[index]
        ?.split(',')
        .filter(Boolean)
        .every((range) => isRange(range, bounds)),
    )
  );
}
