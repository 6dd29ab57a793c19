import { Names, Stack } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { EmbeddedModel } from './embedded-model.js';
import { ENCODER_ARCHITECTURE, EncoderParts, encoderToDeploy } from './encoder.js';
import { Handler, type HandlerProps } from './function.js';
import { CORE_MB, type StackOptions } from './options.js';
import { Storage } from './storage.js';

/** The functions that may ask for a second opinion. */
const TRANSLATING = ['edit', 'passages', 'work'];

/** What the API and the batch path share: storage, options, and the access that each kind of function needs. */
export class Runtime {
  readonly storage: Storage;
  /** Sets this deployment's metrics apart from another's in the same account. */
  readonly service: string;
  private readonly embedded: EmbeddedModel;
  private readonly encoder?: EncoderParts;

  constructor(
    scope: Construct,
    readonly options: StackOptions,
  ) {
    this.storage = new Storage(scope, 'Storage');
    this.service = `${Stack.of(scope).stackName}-${Names.uniqueId(scope).slice(-8)}`;
    const library = { bucket: this.storage.library, memoryQuotaMb: options.memoryQuotaMb };
    this.embedded = new EmbeddedModel(scope, 'EmbeddedModel', library);
    const folder = encoderToDeploy(scope, options.encoder);
    if (folder) this.encoder = new EncoderParts(scope, 'Encoder', library, folder);
  }

  handler(scope: Construct, props: Omit<HandlerProps, 'service'>): Handler {
    const id = props.handler[0].toUpperCase() + props.handler.slice(1);
    const memoryMb = Math.min(props.memoryMb, this.options.memoryQuotaMb);
    return new Handler(scope, id, { ...props, memoryMb, service: this.service });
  }

  /** Lets a function read models and indexes. */
  useLibrary(handler: Handler): Handler {
    const { library } = this.storage;
    const { defaults, memoryMb, searchUrl = '' } = this.options;
    handler.function.node.addDependency(this.embedded);
    return (
      handler
        .useObjects('LIBRARY_BUCKET', library, ['s3:GetObject'])
        // Without this, S3 answers 403 for a missing key, and an unknown name would look like a fault.
        .allow(['s3:ListBucket'], library.bucketArn)
        .set({
          EMBEDDED_MODEL: JSON.stringify(this.embedded.release),
          DEFAULT_OPTIONS: JSON.stringify(defaults),
          MEMORY_BUDGET_MB: String(memoryMb / 2),
          SEARCH_URL: searchUrl,
        })
    );
  }

  /** A function that aligns texts: it reads the library, and can run the encoder. */
  aligner(scope: Construct, props: Omit<HandlerProps, 'service'>): Handler {
    const { encoder } = this;
    const handler = this.handler(scope, { ...props, architecture: encoder && ENCODER_ARCHITECTURE });
    if (encoder) {
      handler.function.addLayers(encoder.layer);
      handler.function.node.addDependency(encoder);
      // A function sees more cores than its memory buys.
      const cores = Math.max(1, Math.round(this.options.memoryMb / CORE_MB));
      handler.function.addEnvironment('LACUNA_ENCODER_THREADS', String(cores));
    }
    return this.useLibrary(handler).set({
      ENCODER_PREFIX: encoder?.prefix ?? '',
      ENCODER: this.options.encoder === undefined ? '' : String(Boolean(this.options.encoder)),
    });
  }

  /** A function that edits: it also has the memory for models, and uses the cache. */
  editor(scope: Construct, props: Omit<HandlerProps, 'service' | 'memoryMb'>): Handler {
    const handler = this.aligner(scope, { ...props, memoryMb: this.options.memoryMb });
    const { translator, translatorBudget = {} } = this.options;
    const translates = translator && TRANSLATING.includes(props.handler);
    if (translates) handler.useTranslate();
    return handler
      .useTable('CACHE_TABLE', this.storage.cache, ['dynamodb:BatchGetItem', 'dynamodb:BatchWriteItem'])
      .set({
        TRANSLATOR_BUDGET: translates ? JSON.stringify(translatorBudget) : '',
        CACHE_DAYS: String(this.options.cacheDays),
      });
  }
}
