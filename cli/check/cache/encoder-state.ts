// The encoder may be fetched in mid-run, replaced or lost. So it is no part of the signature: a result that had it, or
// wanted it, is stored with its state, and holds only while that is the same.
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ENCODER_FILES, encoderFolder, isStored } from '../../../shared/alignment/encoder/file.js';
import { isFailure, type Outcome } from '../../../shared/base/contract.js';
import { messageOf } from '../../../shared/base/errors.js';
import { checksumOf } from '../../../shared/base/models/container.js';
import { saysEncoderFailed } from '../../../shared/pipeline/notices.js';
import { loadEncoder } from '../../encoder.js';

export type EncoderUse = 'had' | 'lacked';

/** A value, and the states of the encoder on which it rests. */
export type Stamped<Value> = [value: Value, states: [EncoderUse, string][]];

const HEADER_BYTES = 64;

export function encoderUses(outcomes: readonly Outcome[]): Set<EncoderUse> {
  const uses = new Set<EncoderUse>();
  for (const outcome of outcomes) {
    if (isFailure(outcome)) continue;
    if (outcome.signature.includes('|encoder:')) uses.add('had');
    if (outcome.notices?.some(saysEncoderFailed)) uses.add('lacked');
  }
  return uses;
}

/** Its checksums, or why it cannot be had. Nothing if it is no longer had, or lacked, as it was. */
async function stateOf(use: EncoderUse): Promise<string | undefined> {
  const folder = encoderFolder();
  // As a run with no cache would, this fetches a missing encoder.
  const failure = use === 'had' && isStored(folder) ? undefined : await loadEncoder().then(() => undefined, messageOf);
  if (use === 'lacked') return failure;
  if (failure !== undefined) return undefined;
  const checksums = Object.values(ENCODER_FILES).map((file) =>
    buffer(createReadStream(join(folder, file), { end: HEADER_BYTES })).then(checksumOf, () => 'none'),
  );
  return (await Promise.all(checksums)).join();
}

export class EncoderState {
  private readonly states: Partial<Record<EncoderUse, Promise<string | undefined>>> = {};

  private now(use: EncoderUse): Promise<string | undefined> {
    this.states[use] ??= stateOf(use);
    return this.states[use];
  }

  /** Nothing if the value is already out of date. */
  async stamp<Value>(value: Value, uses: Iterable<EncoderUse>): Promise<Stamped<Value> | undefined> {
    const states: Stamped<Value>[1] = [];
    for (const use of uses) {
      const state = await this.now(use);
      if (state === undefined) return undefined;
      states.push([use, state]);
    }
    return [value, states];
  }

  /** The value, if it still holds. */
  async current<Value>(stamped: Stamped<Value> | undefined): Promise<Value | undefined> {
    for (const [use, state] of stamped?.[1] ?? []) if (state !== (await this.now(use))) return undefined;
    return stamped?.[0];
  }
}
