// The guard is tested as a pure function: nothing here opens a socket or looks a name up.
import { expect, test } from 'vitest';
import { checkUrl, isPublicAddress, RefusedAddress } from '../../../../shared/base/http/address.js';

test.each(['93.184.216.34', '2606:2800:220:1::1'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

// biome-ignore format: by kind
test.each([
  '127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '224.0.0.1', '255.255.255.255',
  '::1', '::', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', '2001:db8::1',
  'example.org', '',
])('%j is not', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each([
  'http://2130706433/',
  'http://0x7f.1/',
  'http://[::ffff:127.0.0.1]/',
  'file:///notes.txt',
  'ftp://example.org/',
  'https://user:secret@example.org/',
])('%s is refused', (address) => {
  expect(() => checkUrl(new URL(address), isPublicAddress)).toThrow(RefusedAddress);
});
