// Fetches the model's files, checks them, and stores them converted.
import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { InputError, ModelError } from '../../base/errors.js';
import { causeOf, rootOf, USER_AGENT } from '../../base/http/request.js';
import { writeAtomically } from '../../base/io/atomic.js';
import { type Chunks, readBytes } from '../../base/io/bytes.js';
import { acquireLock } from '../../base/io/lock.js';
import { convertEncoder, type HubFiles } from './convert.js';
import { ENCODER_FILES, encoderFolder, isStored } from './file.js';
import type { Architecture } from './graph.js';

export interface EncoderRelease extends Architecture {
  repository: string;
  revision: string;
  files: Record<keyof HubFiles, { bytes: number; sha256: string }>;
}

/** Apache-2.0. Words align best half-way up its layers. */
export const MINILM: EncoderRelease = {
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  files: {
    'tokenizer.json': { bytes: 9_081_518, sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8' },
    'model.safetensors': {
      bytes: 470_641_600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
  },
  layers: 12,
  wordLayers: 6,
  heads: 12,
};

/** Hears that a download starts, and is then told of its bytes and its end. */
export type WatchDownload = (download: {
  repository: string;
  bytes: number;
}) => Promise<{ advance(bytes: number): void; stop(): void }>;

export interface PullOptions {
  /** A folder that holds the hub's files, to read in place of the hub. */
  from?: string;
  /** The folder to store the encoder in. */
  output?: string;
  /** Fetches nothing if the encoder is there, as it is when another process got in first. */
  keepsStored?: boolean;
  watch?: WatchDownload;
}

const STALL_MS = 60_000;
/** A download is waited for far longer than a file is: up to two hours. */
const LOCK = { stale: 60_000, update: 5_000, retries: { retries: 7_200, factor: 1 } };

async function* download({ repository, revision }: EncoderRelease, file: string): AsyncGenerator<Uint8Array> {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  if (!/^https?:/.test(hub) || !URL.canParse(hub))
    throw new InputError('HF_ENDPOINT must be an http or https address.');
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: STALL_MS, bodyTimeout: STALL_MS });
  try {
    const address = `${hub}/${repository}/resolve/${revision}/${file}`;
    const response = await fetch(address, { dispatcher, headers: { 'user-agent': USER_AGENT } });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    yield* response.body ?? [];
  } catch (cause) {
    const advice =
      'Try again, set HF_ENDPOINT to a mirror, or give lacuna models pull --from a folder that holds the files.';
    const problem = `Cannot fetch ${file} from ${new URL(hub).host}: ${causeOf(rootOf(cause))}.`;
    throw new ModelError(`${problem} ${advice}`, { cause });
  } finally {
    await dispatcher.destroy();
  }
}

async function checked(
  release: EncoderRelease,
  file: keyof HubFiles,
  from?: string,
  onBytes?: (count: number) => void,
): Promise<Buffer> {
  const { bytes, sha256 } = release.files[file];
  const chunks: Chunks = from === undefined ? download(release, file) : readBytes(join(from, file));
  const content = Buffer.alloc(bytes);
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > bytes) break;
    content.set(chunk, size - chunk.length);
    onBytes?.(chunk.length);
  }
  if (size === bytes && createHash('sha256').update(content).digest('hex') === sha256) return content;
  const cause = size < bytes ? `it has ${size} bytes, not ${bytes}` : 'its checksum does not match';
  throw new ModelError(`${file} is not the one from ${release.repository} at ${release.revision}: ${cause}.`);
}

async function store(release: EncoderRelease, folder: string, { from, watch }: PullOptions): Promise<void> {
  const bytes = Object.values(release.files).reduce((sum, file) => sum + file.bytes, 0);
  const progress = await watch?.({ repository: release.repository, bytes });
  try {
    const files = {
      'tokenizer.json': await checked(release, 'tokenizer.json', from, progress?.advance),
      'model.safetensors': await checked(release, 'model.safetensors', from, progress?.advance),
    };
    const { lower, upper } = convertEncoder(files, release);
    await writeAtomically(join(folder, ENCODER_FILES.upper), upper);
    await writeAtomically(join(folder, ENCODER_FILES.lower), lower);
  } finally {
    progress?.stop();
  }
}

/** Gives the folder. One process pulls into it at a time, and a failure leaves any earlier files whole. */
export async function pullEncoder(release: EncoderRelease, options: PullOptions = {}): Promise<string> {
  const folder = options.output ?? encoderFolder();
  if (options.from === undefined && /^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? ''))
    throw new ModelError(`The encoder cannot be fetched into ${folder}, as HF_HUB_OFFLINE is set.`);
  await mkdir(folder, { recursive: true });
  // The lock only saves a second download: the files are written whole with or without it.
  const unlock = await acquireLock(join(folder, ENCODER_FILES.lower), { ...LOCK, onCompromised: () => {} });
  try {
    if (!(options.keepsStored && isStored(folder))) await store(release, folder, options);
  } finally {
    await unlock().catch(() => {});
  }
  return folder;
}
