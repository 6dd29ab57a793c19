import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { Assembly, synthesise } from '../../bench/local-aws/assembly.js';
import { LocalStack } from '../../bench/local-aws/stack.js';
import { createClient } from '../../client/index.js';
import { OPERATION_NAMES } from '../../functions/http/schemas.js';
import { checksumOf } from '../../shared/base/models/container.js';
import { tinyEncoderFolder } from '../shared/alignment/encoder/tiny-model.js';
import { expectPermitted } from './support.js';

const folder = await mkdtemp(join(tmpdir(), 'lacuna-encoder-'));
afterAll(() => rm(folder, { recursive: true }));
const [encoder, weights] = [join(folder, 'encoder'), tinyEncoderFolder()];
await mkdir(encoder);
for (const [name, bytes] of Object.entries(weights)) await writeFile(join(encoder, name), bytes);
await writeFile(join(encoder, '.private'), 'not for the bucket');
const output = await synthesise(join(folder, 'out'), {}, encoder);
const assembly = new Assembly(join(folder, 'out'));

it('synthesises cleanly, and gives the runtime to the functions that edit', () => {
  const layered = assembly.functions.filter(({ Layers }) => Layers);
  expect([output, layered.map(({ handler, Architectures }) => `${handler} ${Architectures}`)]).toEqual([
    '',
    [...OPERATION_NAMES, 'plan', 'work', 'merge'].map((name) => `${name} x86_64`),
  ]);
});

it('uploads the weights and nothing else of their folder', async () => {
  const copy = assembly
    .all('Custom::CDKBucketDeployment')
    .find((one) => one.DestinationBucketKeyPrefix.startsWith('encoder/'));
  expect(await readdir(assembly.assetFolder(copy.SourceObjectKeys[0]))).toEqual(['encoder-upper.bin', 'encoder.bin']);
});

it('says how to get an encoder that was never pulled', async () => {
  await expect(synthesise(join(folder, 'none'), { encoder: folder })).rejects.toThrow('lacuna models pull');
});

it('gives every pair the encoder of a folder, and does without one that cannot be fetched by default', async () => {
  const settingsFor = async (name: string, options: object) => {
    await synthesise(join(folder, name), options);
    const work = new Assembly(join(folder, name)).functions.find(({ handler }) => handler === 'work');
    return [work.Environment.Variables.ENCODER, work.Layers?.length];
  };
  expect([await settingsFor('all', { encoder }), await settingsFor('offline', {})]).toEqual([
    ['true', 1],
    ['', undefined],
  ]);
});

// The layer holds binaries for Lambda's platform alone.
it.runIf(`${process.platform} ${process.arch}` === 'linux x64')(
  'edits a pair that has no lexicon with the weights from S3',
  async () => {
    const stack = await new LocalStack(assembly.folder).start();
    onTestFinished(() => stack.stop());
    const segment = { source: 'Das Schiff ist alt.', mt: 'The ship is old.', sourceLang: 'de', targetLang: 'en' };
    const client = createClient({ endpoint: stack.endpoint, retries: 0 });
    const results = await client.edit([segment, { ...segment, source: 'El barco es viejo.', sourceLang: 'es' }]);
    const version = `encoder:${checksumOf(weights['encoder.bin']).slice(0, 8)}+`;
    expect(results.map(({ signature }) => signature.includes(version))).toEqual([false, true]);
    expectPermitted(stack);
  },
);
