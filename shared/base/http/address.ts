// Search results are written by strangers, so they must not lead us to this machine or its network.
import { type LookupAddress, lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Whether an IP address may be connected to. */
export type AddressGuard = (address: string) => boolean;

export class RefusedAddress extends Error {}

/** IANA has handed out IPv6 addresses from this block alone. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** False for loopback, private, link-local and reserved addresses, and for every IPv6 form that wraps an IPv4 one. */
export const isPublicAddress: AddressGuard = (address) => {
  if (!isIP(address) || !ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
};

/** A host that is an IP address is never looked up, so it is judged here. `URL` has put it in its usual form. */
export function checkUrl(url: URL, allows: AddressGuard): void {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (!['http:', 'https:'].includes(url.protocol)) throw new RefusedAddress('it is not an HTTP address');
  if (url.username || url.password) throw new RefusedAddress('it holds a user name or password');
  if (isIP(host) && !allows(host)) throw new RefusedAddress(`${host} is not a public address`);
}

/** Judges the very addresses that the socket will use, so a name cannot change its answer after the check. */
export const guardedLookup =
  (allows: AddressGuard): LookupFunction =>
  (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found: LookupAddress[]) => {
      if (error) return done(error, []);
      if (!found.every(({ address }) => allows(address))) {
        return done(new RefusedAddress(`${hostname} is not a public address`), []);
      }
      return options.all ? done(null, found) : done(null, found[0].address, found[0].family);
    });
