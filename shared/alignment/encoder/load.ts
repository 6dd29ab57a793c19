// The stored encoder, which a process opens once, and fetches on first need.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Encoder } from './embedding.js';
import { openEncoder } from './encoder.js';
import { ENCODER_FILES, encoderFolder, isStored, readEncoderFiles } from './file.js';
import type { WatchDownload } from './pull.js';
import { loadRuntime } from './runtime.js';

/** A server makes an editor for each request, and they must not all wait for a hub that is down. */
const RETRY_MS = 300_000;

const opened = new Map<string, Promise<Encoder>>();
const fetched = new Map<string, Promise<void>>();

/** Fetches nothing. */
export function loadEncoder(folder = encoderFolder()): Promise<Encoder> {
  const path = resolve(folder);
  const encoder = opened.get(path) ?? (async () => openEncoder(readEncoderFiles(path), path))();
  opened.set(path, encoder);
  encoder.catch(() => opened.delete(path));
  return encoder;
}

async function fetchInto(folder: string, watch?: WatchDownload): Promise<void> {
  try {
    // Where the runtime does not run, the weights would be fetched for nothing.
    loadRuntime();
    const { MINILM, pullEncoder } = await import('./pull.js');
    await pullEncoder(MINILM, { output: folder, watch, keepsStored: true });
  } catch (error) {
    setTimeout(() => fetched.delete(folder), RETRY_MS).unref();
    if (!existsSync(join(folder, ENCODER_FILES.lower))) throw error;
  }
}

/** The encoder in the default folder, which is fetched if it is not there. */
export async function fetchEncoder(watch?: WatchDownload): Promise<Encoder> {
  const folder = resolve(encoderFolder());
  if (!isStored(folder)) {
    if (!fetched.has(folder)) fetched.set(folder, fetchInto(folder, watch));
    await fetched.get(folder);
  }
  return loadEncoder(folder);
}
