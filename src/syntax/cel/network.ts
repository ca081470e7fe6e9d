import type { CelFunc, CelInput } from '@bufbuild/cel';
import ipaddr from 'ipaddr.js';
import { groupBy } from '../../model/collections.ts';
import { isRequestUri, parseAddress, parseSubnet, parseUrl, type Url } from '../../model/string-formats.ts';
import { contentOf, functions, methods, opaque, refuse } from './opaque.ts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const isPlain = (address: Address | undefined): boolean => address !== undefined && address.range() !== 'ipv4Mapped';
const canonical = (address: Address): string =>
  address instanceof ipaddr.IPv6 ? address.toRFC5952String() : address.toString();
const ip = (address: Address): CelInput => opaque('ip', canonical(address));

/** Each takes the type's own value, or text. */
function addressOf(value: unknown): Address {
  const address = parseAddress(typeof value === 'string' ? value : contentOf(value, 'ip'));
  return address && isPlain(address) ? address : refuse('an IP address');
}

function subnetOf(value: unknown): [Address, number] {
  const subnet = parseSubnet(typeof value === 'string' ? value : contentOf(value, 'cidr'));
  return subnet && isPlain(subnet[0]) ? subnet : refuse('a subnet');
}

const cidr = ([address, bits]: [Address, number]): CelInput => opaque('cidr', `${canonical(address)}/${bits}`);
const holds = ([base, bits]: [Address, number], address: Address): boolean =>
  base.kind() === address.kind() && address.match(base, bits);
const isIn = (value: unknown, ...subnets: string[]): boolean =>
  subnets.some((subnet) => holds(subnetOf(subnet), addressOf(value)));
const urlOf = (value: unknown): Url => parseUrl(contentOf(value, 'url')) ?? refuse('a URL');

const UNSPECIFIED = ['0.0.0.0/32', '::/128'];
const LOOPBACK = ['127.0.0.0/8', '::1/128'];
const LINK_LOCAL = ['169.254.0.0/16', 'fe80::/10'];

export const NETWORK_FUNCTIONS: CelFunc[] = [
  ...functions({
    isIP: (text: string) => isPlain(parseAddress(text)),
    ip: (text: string) => ip(addressOf(text)),
    'ip.isCanonical': (text: string) => canonical(addressOf(text)) === text,
    isCIDR: (text: string) => isPlain(parseSubnet(text)?.[0]),
    cidr: (text: string) => cidr(subnetOf(text)),
    isURL: isRequestUri,
    url: (text: string) => (isRequestUri(text) ? opaque('url', text) : refuse('a URL')),
  }),
  ...methods({
    family: (value: unknown) => (addressOf(value).kind() === 'ipv4' ? 4n : 6n),
    isUnspecified: (value: unknown) => isIn(value, ...UNSPECIFIED),
    isLoopback: (value: unknown) => isIn(value, ...LOOPBACK),
    isLinkLocalUnicast: (value: unknown) => isIn(value, ...LINK_LOCAL),
    isLinkLocalMulticast: (value: unknown) => isIn(value, '224.0.0.0/24') || /^ff.2:/.test(canonical(addressOf(value))),
    isGlobalUnicast: (value: unknown) =>
      !isIn(value, ...UNSPECIFIED, ...LOOPBACK, ...LINK_LOCAL, '224.0.0.0/4', 'ff00::/8', '255.255.255.255/32'),
    containsIP: (subnet: unknown, value: unknown) => holds(subnetOf(subnet), addressOf(value)),
    containsCIDR: (outer: unknown, inner: unknown) =>
      holds(subnetOf(outer), subnetOf(inner)[0]) && subnetOf(outer)[1] <= subnetOf(inner)[1],
    ip: (subnet: unknown) => ip(subnetOf(subnet)[0]),
    prefixLength: (subnet: unknown) => BigInt(subnetOf(subnet)[1]),
    masked(subnet: unknown) {
      const [address, bits] = subnetOf(subnet);
      return cidr([
        ipaddr[address.kind() === 'ipv4' ? 'IPv4' : 'IPv6'].networkAddressFromCIDR(`${address}/${bits}`),
        bits,
      ]);
    },
    getScheme: (url: unknown) => urlOf(url).scheme,
    getHost: (url: unknown) => urlOf(url).host,
    getHostname: (url: unknown) => urlOf(url).host.replace(/:\d*$|[[\]]/g, ''),
    getPort: (url: unknown) => /:(\d*)$/.exec(urlOf(url).host)?.[1] ?? '',
    getEscapedPath: (url: unknown) => encodeURI(urlOf(url).path).replaceAll('%25', '%'),
    getQuery(url: unknown) {
      const pairs = groupBy(new URLSearchParams(urlOf(url).query), ([name]) => name);
      return new Map([...pairs].map(([name, own]) => [name, own.map(([, value]) => value)]));
    },
  }),
];
