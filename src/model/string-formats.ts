import ipaddr from 'ipaddr.js';

const LABEL = '[a-z0-9](?:[-a-z0-9]*[a-z0-9])?';
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const IPV4 = new RegExp(String.raw`^${OCTET}(?:\.${OCTET}){3}$`);
const DURATION_UNITS: Readonly<Record<string, number>> = {
  ns: 1e-9,
  us: 1e-6,
  µs: 1e-6,
  μs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  h: 3600,
};

const fitting = (source: string, longest = Number.POSITIVE_INFINITY): ((text: string) => boolean) => {
  const whole = new RegExp(`^(?:${source})$`);
  return (text) => text.length <= longest && whole.test(text);
};

export const isDnsLabel: (text: string) => boolean = fitting(LABEL, 63);
export const isDnsSubdomain: (text: string) => boolean = fitting(String.raw`${LABEL}(?:\.${LABEL})*`, 253);
export const isLabelValue: (text: string) => boolean = fitting(String.raw`|[^\W_](?:[-\w.]*[^\W_])?`, 63);

export function isQualifiedName(text: string): boolean {
  const [name = '', prefix, extra] = text.split('/').reverse();
  return extra === undefined && name !== '' && isLabelValue(name) && (prefix === undefined || isDnsSubdomain(prefix));
}

/** As Go's `netip` reads it: no leading zeros, and no zone. */
export function parseAddress(text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  return IPV4.test(text) || (/^[\da-f:.]+$/i.test(text) && ipaddr.IPv6.isValid(text)) ? ipaddr.parse(text) : undefined;
}

export function parseSubnet(text: string): [ipaddr.IPv4 | ipaddr.IPv6, number] | undefined {
  const [, written = '', bits] = /^(.*)\/(0|[1-9]\d{0,2})$/.exec(text) ?? [];
  const address = parseAddress(written);
  return address && Number(bits) <= address.toByteArray().length * 8 ? [address, Number(bits)] : undefined;
}

/** Go's `time.ParseDuration`, in seconds. */
export function parseGoDuration(text: string): number | undefined {
  if (!/^[-+]?(?:0|(?:(?:\d+\.?\d*|\.\d+)(?:[nuµμm]?s|m|h))+)$/.test(text)) return undefined;
  const parts = [...text.matchAll(/([\d.]+)([^\d.]+)/g)];
  const seconds = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (DURATION_UNITS[unit] ?? 0), 0);
  return text.startsWith('-') ? -seconds : seconds;
}

export interface Url {
  scheme: string;
  user: string | undefined;
  host: string;
  path: string;
  query: string;
  fragment: string;
}

/** Go's `url.Parse`, which unlike a browser adds and corrects nothing. */
export function parseUrl(text: string): Url | undefined {
  const parts = /^(?:([a-z][\w+.-]*):)?(?:\/\/(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/i.exec(text);
  const [, scheme = '', user, host = '', path = '', query = '', fragment = ''] = parts ?? [];
  const isHost = /^(?:\[[^\]]*\]|[^\s\\^`{|}[\]]*?)(?::\d*)?$/.test(host) && !/:[^\]]*[^\d\]:][^\]:]*$/.test(host);
  if (!parts || !isHost || /\p{Cc}/u.test(text) || /%(?![\da-f]{2})/i.test(host + path) || text.startsWith(':'))
    return undefined;
  return { scheme: scheme.toLowerCase(), user, host, path, query, fragment };
}

export function isRequestUri(text: string): boolean {
  const url = parseUrl(text);
  // A request has no fragment, so Go takes a `#` straight after the host for part of it.
  if (/^[^/?]+\/\/[^/?]*#/.test(text)) return false;
  return url !== undefined && (url.scheme !== '' || text.startsWith('/'));
}

function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

const uuid = (version: string, variant = '[\\da-fA-F]'): ((text: string) => boolean) =>
  fitting(`[\\da-fA-F]{8}-?[\\da-fA-F]{4}-?${version}[\\da-fA-F]{3}-?${variant}[\\da-fA-F]{3}-?[\\da-fA-F]{12}`);
const withoutZeros = (text: string): string => text.replace(/(?<![\da-f:])0+(?=\d)/g, '');
const isHostname = fitting(
  String.raw`(?:[\p{L}\d][\p{L}\d-]{0,62}\.)*[\p{L}\d][\p{L}\d-]{0,62}`.replaceAll(String.raw`\p{L}`, 'a-zA-Z'),
  255,
);

/**
 * The string formats that the API server checks in a custom resource, by their names without dashes. It ignores any
 * other. A check returns nothing where it cannot tell.
 */
export const FORMATS: Readonly<Record<string, (text: string) => boolean | undefined>> = {
  byte: fitting(String.raw`(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=|[A-Za-z\d+/]{4})`),
  cidr: (text) => parseSubnet(withoutZeros(text)) !== undefined,
  date: isDate,
  datetime: (text) =>
    isDate(text.slice(0, 10)) && /^.{10}t(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:.\d+)?(?:z|[+-]\d\d:\d\d)$/i.test(text),
  duration: (text) =>
    parseGoDuration(text) !== undefined || /^\d+ ?[dw]$/.test(text) || (/\d\s*[a-zµ]/i.test(text) ? undefined : false),
  email: (text) => /^[\w.+-]*\w@\w[\w-]*(?:\.[\w-]+)*$/.test(text) || (text.includes('@') ? undefined : false),
  hostname: (text) =>
    /^(?:[a-z\d]{1,63}|(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z]{2,63})$/i.test(text) ||
    (isHostname(text) || /[^\0-\x7f]|[$+<=>^`|~]/.test(text) ? undefined : false),
  ipv4: (text) => text.includes('.') && parseAddress(withoutZeros(text)) !== undefined,
  ipv6: (text) => text.includes(':') && parseAddress(text) !== undefined,
  mac: (text) =>
    /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4}$/i.test(text) ||
    (/^[\da-f:.-]{12,}$/i.test(text) ? undefined : false),
  uri: isRequestUri,
  uuid: uuid('[\\da-fA-F]'),
  uuid3: uuid('3'),
  uuid4: uuid('4', '[89abAB]'),
  uuid5: uuid('5', '[89abAB]'),
  bsonobjectid: fitting('[\\da-fA-F]{24}'),
  hexcolor: fitting('#?(?:[\\da-fA-F]{3}){1,2}'),
  ...Object.fromEntries(
    ['isbn', 'isbn10', 'isbn13', 'creditcard', 'ssn', 'rgbcolor'].map((name) => [name, () => undefined]),
  ),
  // Older servers do not know these two.
  k8sshortname: (text) => isDnsLabel(text) || undefined,
  k8slongname: (text) => isDnsSubdomain(text) || undefined,
};
