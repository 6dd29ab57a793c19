import { mkdtemp, readdir, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { startFauxqs, startMinio } from '../../../bench/local-aws/servers.js';
import { localS3 } from '../../../bench/local-aws/storage.js';
import { Bucket } from '../../../functions/aws/objects.js';
import { publish, readHistory, rollBack } from '../../../functions/library/history.js';
import { Library } from '../../../functions/library/library.js';
import { readRelease } from '../../../functions/library/read-release.js';
import { embeddedPrefix, REFRESH_SECONDS } from '../../../functions/library/release.js';
import { packPart, saveParts } from '../../../shared/base/models/save.js';

const scratch = await mkdtemp(join(tmpdir(), 'lacuna-'));
const server = await (process.env.MINIO ? startMinio(process.env.MINIO, scratch) : startFauxqs());
const bucket = new Bucket('library', localS3(server.url));
await bucket.client.send(new CreateBucketCommand({ Bucket: bucket.name }));
await bucket.put(`${embeddedPrefix('0')}manifest.json`, '{"format":1,"parts":{}}');
afterAll(async () => {
  server.close();
  await rm(scratch, { recursive: true, maxRetries: 3 });
});
afterEach(() => vi.restoreAllMocks());

const WORD = { kind: 'word', load: ({ word }: { word: string }) => word };
const newLibrary = (budget = 2 ** 20) => new Library(bucket, { version: '0', bytes: 0 }, budget);
const wordIn = async (library: Library, model: string) =>
  (await library.model(await library.pin({ model }))).load(WORD, 'en');

async function modelOf(word: string): Promise<string> {
  await saveParts(join(scratch, word), [packPart(WORD, 'en', { word })]);
  return join(scratch, word);
}

async function push(name: string, word: string) {
  const { release, files } = await readRelease('model', name, await modelOf(word));
  return publish(bucket, 'model', release, files, () => {});
}

it('picks up a push and a rollback, while a pinned version stays', async () => {
  const library = newLibrary();
  const now = performance.now.bind(performance);
  let waited = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now() + waited);
  const wait = () => (waited += REFRESH_SECONDS * 1000 + 1);

  await push('legal', 'first');
  expect(await wordIn(library, 'legal')).toBe('first');
  await push('legal', 'second');
  wait();
  expect(await wordIn(library, 'legal')).toBe('second');
  const pins = await library.pin({ model: 'legal' });
  await rollBack(bucket, 'model', 'legal');
  wait();
  expect(await wordIn(library, 'legal')).toBe('first');
  expect(await (await newLibrary().model(pins)).load(WORD, 'en')).toBe('second');
  await expect(rollBack(bucket, 'model', 'legal')).rejects.toThrow('no earlier version');
});

it('finds a new name at once, and adds no version for the same content', async () => {
  const library = newLibrary();
  await expect(library.pin({ model: 'new' })).rejects.toThrow('no model named "new"');
  await push('new', 'same');
  await push('new', 'same');
  expect(await wordIn(library, 'new')).toBe('same');
  expect((await readHistory(bucket, 'model', 'new')).history).toHaveLength(1);
});

it.each([1, 2, 3])('changes nothing if write %i of a push fails', async (failing) => {
  await push('steady', 'old');
  const send = bucket.client.send.bind(bucket.client);
  let writes = 0;
  vi.spyOn(bucket.client, 'send').mockImplementation((command) =>
    'Body' in command.input && ++writes === failing ? Promise.reject(new Error('cut off')) : send(command),
  );
  await expect(push('steady', 'new')).rejects.toThrow('cut off');
  expect(await wordIn(newLibrary(), 'steady')).toBe('old');
});

// fauxqs ignores conditions on writes.
it.runIf(process.env.MINIO)('refuses the later of two changes that cross', async () => {
  await push('busy', 'one');
  const get = bucket.get.bind(bucket);
  vi.spyOn(bucket, 'get').mockImplementationOnce(async (key) => {
    const stale = await get(key);
    await push('busy', 'two');
    return stale;
  });
  await expect(push('busy', 'three')).rejects.toThrow('Someone else changed');
  expect(await wordIn(newLibrary(), 'busy')).toBe('two');
});

it('refuses what is past the memory budget, and what is damaged', async () => {
  await push('large', 'word');
  await expect(newLibrary(10).pin({ model: 'large' })).rejects.toThrow('memoryMb');
  const folder = await modelOf('cut');
  const part = join(folder, (await readdir(folder)).find((file) => file.endsWith('.bin')) as string);
  await expect(readRelease('index', 'cut', part)).rejects.toThrow('holds a word');
  await truncate(part, 50);
  await expect(readRelease('model', 'cut', folder)).rejects.toThrow('damaged');
  await expect(readRelease('model', 'cut', scratch)).rejects.toThrow('no model');
});
