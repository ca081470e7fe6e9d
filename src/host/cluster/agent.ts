import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import ipaddr from 'ipaddr.js';
import { getProxyForUrl } from 'proxy-from-env';

export const hostOf = (server: URL): string => server.hostname.replace(/^\[|\]$/g, '');

export function isLoopback(server: URL): boolean {
  const host = hostOf(server);
  return host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
}

/** Go, and so kubectl, also takes a subnet in NO_PROXY, and a domain for all the names under it. */
function isExempt(server: URL): boolean {
  const host = hostOf(server);
  const address = ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;
  return (process.env.NO_PROXY || process.env.no_proxy || '').split(/[,\s]+/).some((entry) => {
    if (!ipaddr.isValidCIDR(entry)) return entry !== '' && host.endsWith(`.${entry}`);
    const subnet = ipaddr.parseCIDR(entry);
    return address?.kind() === subnet[0].kind() && address.match(subnet);
  });
}

export function proxyFor(server: URL, configured: string | undefined): string | undefined {
  return configured || (isLoopback(server) || isExempt(server) ? undefined : getProxyForUrl(server.href) || undefined);
}

export async function agentFor(server: URL, proxy: string | undefined): Promise<HttpAgent> {
  const options = { keepAlive: true };
  if (!proxy) return server.protocol === 'http:' ? new HttpAgent(options) : new HttpsAgent(options);
  // The address may hold a password, so it is not quoted.
  if (!URL.canParse(proxy)) throw new Error("its proxy's address is not a URL");
  if (!proxy.startsWith('socks')) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options);
  // Go leaves the name for the proxy to resolve.
  return new (await import('socks-proxy-agent')).SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options);
}
