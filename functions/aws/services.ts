// What the handlers share, each made on first use from the function's environment.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import type { MeaningOptions } from '../../shared/alignment/blocks/meaning.js';
import type { Encoder } from '../../shared/alignment/encoder/embedding.js';
import { InputError, ModelError } from '../../shared/base/errors.js';
import type { EditorOptions } from '../../shared/pipeline/editor.js';
import { editorOptionsIn } from '../../shared/pipeline/settings.js';
import { JobTable } from '../batch/job-table.js';
import { Library, type Pins } from '../library/library.js';
import type { Options, OptionsInput } from '../options.js';
import { dynamoCache } from './dynamo-cache.js';
import { variable } from './environment.js';
import { Bucket, s3Client } from './objects.js';
import { count, logFault } from './telemetry.js';

export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

const s3 = once(s3Client);

const dynamo = once(() => {
  const client = new DynamoDBClient({ requestHandler: { connectionTimeout: 2_000, socketTimeout: 5_000 } });
  return DynamoDBDocumentClient.from(client, { marshallOptions: { removeUndefinedValues: true } });
});

export const bucket = (name: 'LIBRARY' | 'INPUT' | 'WORK' | 'OUTPUT'): Bucket =>
  new Bucket(variable(`${name}_BUCKET`), s3());

export const jobs = once(() => new JobTable(dynamo(), variable('JOBS_TABLE')));

export const defaults = once((): OptionsInput => JSON.parse(variable('DEFAULT_OPTIONS')));

export const library = once(
  () =>
    new Library(
      bucket('LIBRARY'),
      JSON.parse(variable('EMBEDDED_MODEL')),
      Number(variable('MEMORY_BUDGET_MB')) * 2 ** 20,
    ),
);

const cache = once(() =>
  dynamoCache({
    client: dynamo(),
    table: variable('CACHE_TABLE'),
    lifetimeSeconds: Number(variable('CACHE_DAYS')) * 86_400,
    onRead(hits, misses) {
      count('CacheHits', hits);
      count('CacheMisses', misses);
    },
    onFault: (error) => logFault(error, 'CacheFaults'),
  }),
);

const search = once(async () => {
  const url = variable('SEARCH_URL');
  if (!url) throw new InputError('This stack has no search server. Deploy it with a searchUrl.');
  return (await import('../../shared/replace/search/web.js')).webSearch({ url });
});

const translator = once(async () => (await import('../../client/amazon-translator.js')).amazonTranslator());

/** Kept only once it has loaded, so that a failed download is tried again. */
let encoder: Encoder | undefined;

async function loadEncoder(): Promise<Encoder> {
  if (encoder) return encoder;
  const prefix = variable('ENCODER_PREFIX');
  if (!prefix) throw new ModelError('The encoder could not be fetched when this stack was deployed.');
  const [{ openEncoder }, { ENCODER_FILES }] = await Promise.all([
    import('../../shared/alignment/encoder/encoder.js'),
    import('../../shared/alignment/encoder/file.js'),
  ]);
  const [lower, upper] = await Promise.all(
    [ENCODER_FILES.lower, ENCODER_FILES.upper].map((file) => bucket('LIBRARY').get(prefix + file)),
  );
  if (!lower) throw new ModelError(`The library bucket has lost the encoder, ${prefix}.`);
  encoder = await openEncoder({ lower: lower.bytes, upper: upper?.bytes }, prefix);
  return encoder;
}

const encoderOptions = (): Pick<EditorOptions, 'encoder' | 'loadEncoder'> => ({
  encoder: variable('ENCODER') ? variable('ENCODER') === 'true' : undefined,
  loadEncoder,
});

/** What aligns a document with its source: the embedded model, as for the command. */
export const alignmentOptions = async ({ embedded }: Pins): Promise<MeaningOptions> => ({
  alignmentModel: await library().model({ embedded }),
  ...encoderOptions(),
});

/** For an editor that only detects, and so needs no corpus, translator or cache. */
export const detectorOptions = async (options: Options, pins: Pins): Promise<EditorOptions> => ({
  ...editorOptionsIn(options),
  model: await library().model(pins),
  corpus: undefined,
  search: undefined,
  ...encoderOptions(),
});

export async function editorOptions(options: Options, pins: Pins): Promise<EditorOptions> {
  const [model, corpus] = await Promise.all([library().model(pins), pins.index && library().index(pins.index)]);
  const budget = variable('TRANSLATOR_BUDGET');
  return {
    ...editorOptionsIn(options),
    ...(budget && { translator: await translator(), translatorBudget: JSON.parse(budget) }),
    model,
    corpus,
    ...encoderOptions(),
    search: options.search ? await search() : undefined,
    cache: cache(),
  };
}
