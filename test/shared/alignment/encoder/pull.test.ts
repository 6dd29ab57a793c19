import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { HubFiles } from '../../../../shared/alignment/encoder/convert.js';
import { openEncoder } from '../../../../shared/alignment/encoder/encoder.js';
import { loadEncoder } from '../../../../shared/alignment/encoder/load.js';
import { type EncoderRelease, pullEncoder } from '../../../../shared/alignment/encoder/pull.js';
import { project } from '../../../cli/project.js';
import { loopback } from '../../loopback.js';
import { HUB_FILES, TINY, tinyEncoderFiles } from './tiny-model.js';

const pin = (file: Buffer) => ({ bytes: file.length, sha256: createHash('sha256').update(file).digest('hex') });
const WEIGHTS = HUB_FILES['model.safetensors'];
const release: EncoderRelease = {
  ...TINY,
  repository: 'owner/tiny',
  revision: 'abc',
  files: { 'tokenizer.json': pin(HUB_FILES['tokenizer.json']), 'model.safetensors': pin(WEIGHTS) },
};
const { version } = await openEncoder(tinyEncoderFiles(), 'tiny');

beforeEach(() => void vi.stubEnv('HF_HUB_OFFLINE', ''));
afterEach(() => vi.unstubAllEnvs());

it('fetches the pinned revision from HF_ENDPOINT, through a redirect, into LACUNA_ENCODER', async () => {
  const hub = await loopback((response, { url }) =>
    url.startsWith('/cdn/')
      ? response.end(HUB_FILES[basename(url) as keyof HubFiles])
      : response.writeHead(302, { location: `/cdn/${basename(url)}` }).end(),
  );
  vi.stubEnv('HF_ENDPOINT', `${hub.url}/`).stubEnv('LACUNA_ENCODER', `${project({}).folder}/new`);
  let bytes = 0;
  await pullEncoder(release, { watch: async () => ({ advance: (count) => (bytes += count), stop: () => {} }) });
  expect(hub.heard[0].url).toBe('/owner/tiny/resolve/abc/tokenizer.json');
  expect([(await loadEncoder()).version, bytes]).toEqual([
    version,
    WEIGHTS.length + HUB_FILES['tokenizer.json'].length,
  ]);
});

it('fetches once for two that need it at once', async () => {
  const hub = await loopback((response, { url }) => response.end(HUB_FILES[basename(url) as keyof HubFiles]));
  vi.stubEnv('HF_ENDPOINT', hub.url);
  const { folder } = project({});
  await Promise.all([1, 2].map(() => pullEncoder(release, { output: folder, keepsStored: true })));
  expect([hub.heard.length, readdirSync(folder).sort()]).toEqual([2, ['encoder-upper.bin', 'encoder.bin']]);
});

it('takes a folder', async () => {
  const { folder } = project(HUB_FILES);
  await pullEncoder(release, { from: folder, output: folder });
  expect((await loadEncoder(folder)).version).toBe(version);
});

it.each<[string, (response: ServerResponse) => unknown, string]>([
  ['other bytes', (response) => response.end(Buffer.alloc(WEIGHTS.length)), 'checksum does not match'],
  ['too many', (response) => response.end(Buffer.concat([WEIGHTS, WEIGHTS])), 'checksum does not match'],
  ['too few', (response) => response.end('pointer'), 'it has 7 bytes'],
  ['a refusal', (response) => response.writeHead(403).end(), 'HTTP 403. Try again'],
  [
    'a lost connection',
    (response) => response.write('part', () => response.destroy()),
    'Cannot fetch model.safetensors',
  ],
])('keeps the earlier encoder after %s', async (_, answer, message) => {
  const hub = await loopback((response, _request, count) =>
    count === 1 ? response.end(HUB_FILES['tokenizer.json']) : answer(response),
  );
  vi.stubEnv('HF_ENDPOINT', hub.url);
  const { folder, read } = project({ 'encoder.bin': 'earlier' });
  await expect(pullEncoder(release, { output: folder })).rejects.toThrow(message);
  expect([readdirSync(folder), read('encoder.bin')]).toEqual([['encoder.bin'], 'earlier']);
});

it("refuses another model's files on the command line", () => {
  const { status, stderr } = project(HUB_FILES).lacuna('models pull --from . --output stored');
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('tokenizer.json is not the one from sentence-transformers/'),
  ]);
});
