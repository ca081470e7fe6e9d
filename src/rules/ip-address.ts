import ipaddr from 'ipaddr.js';
import type { Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { code } from '../model/words.ts';

export interface IpAddressParams {
  paths: string[];
}

/** What is ambiguous about an address or subnet, and how to write it instead. */
function ambiguity(text: string): { flaw: string; plain: string } | undefined {
  // Kubernetes always read 010 as ten, where most other software reads eight.
  const plain = /^[\d./]+$/.test(text) ? text.replace(/\b0+(?=\d)/g, '') : text.replace(/^::ffff:(?=[\d.]+$)/i, '');
  if (plain === text && !text.includes('/')) return undefined;
  const [address = '', bits] = plain.split('/');
  const family = address.includes(':') ? ipaddr.IPv6 : ipaddr.IPv4;
  const isValid = address.includes(':') ? ipaddr.IPv6.isValid(address) : ipaddr.IPv4.isValidFourPartDecimal(address);
  if (!isValid || (bits !== undefined && !family.isValidCIDR(plain))) return undefined;
  if (bits !== undefined) {
    const network = family.networkAddressFromCIDR(plain).toString();
    if (network !== family.parse(address).toString()) return { flaw: 'host bits', plain: `${network}/${bits}` };
  }
  if (plain === text) return undefined;
  return { flaw: text.includes(':') ? 'an IPv4-mapped form' : 'leading zeros', plain };
}

export const ipAddress: Rule<IpAddressParams> = ({ value }, { paths }) =>
  select(value, ...paths).flatMap(({ path, value: text }) => {
    const found = typeof text === 'string' ? ambiguity(text.trim()) : undefined;
    if (!found) return [];
    const advice = `Write ${code(found.plain)}, which is how Kubernetes has read it.`;
    return [
      { path, part: 'value' as const, what: `${code(text)}, with ${found.flaw},`, advice, suggestion: found.plain },
    ];
  });
