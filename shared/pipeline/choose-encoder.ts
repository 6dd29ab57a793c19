// Which pairs have the encoder. Its code and runtime load only when one does.
import { encoderCovers } from '../alignment/encoder/coverage.js';
import type { Encoder } from '../alignment/encoder/embedding.js';
import { checksWords, type Pair, withEncoder } from '../alignment/pair.js';
import { LacunaError, messageOf } from '../base/errors.js';
import { systemCause } from '../base/io/system-error.js';
import type { EditorOptions } from './editor.js';
import { NO_ENCODER, wordsNotChecked } from './notices.js';

const fetchEncoder = async (): Promise<Encoder> => (await import('../alignment/encoder/load.js')).fetchEncoder();

/** The encoder that the option asks for, for every pair. */
export async function encoderOf(option: EditorOptions['encoder'], load = fetchEncoder): Promise<Encoder | undefined> {
  if (!option) return undefined;
  if (typeof option === 'object') return option;
  return option === true ? load() : (await import('../alignment/encoder/load.js')).loadEncoder(option);
}

interface EncoderChoice {
  /** Fails if the encoder was asked for and cannot be had. */
  asked(): Promise<Encoder | undefined>;
  /** Gives a pair that has no lexicon the encoder. Where that cannot be done, the notices say why. */
  byDefault(pair: Pair): Promise<{ pair: Pair; notices: string[] }>;
}

export function chooseEncoder({ encoder: option, loadEncoder = fetchEncoder }: EditorOptions): EncoderChoice {
  let asked: Encoder | undefined;
  /** The encoder, or why there is none. It is tried once, so that all of a file is checked alike. */
  let tried: Promise<Encoder | string> | undefined;

  async function encoderFor({ from, to }: Pair): Promise<Encoder | string> {
    if (!encoderCovers(from, to)) return NO_ENCODER.uncovered;
    if (option === false) return NO_ENCODER.off;
    tried ??= loadEncoder().catch((error: unknown) =>
      error instanceof LacunaError
        ? error.message
        : `The encoder cannot be stored or loaded: ${systemCause(error) ?? messageOf(error)}.`,
    );
    return tried;
  }

  return {
    asked: async () => (asked ??= await encoderOf(option, loadEncoder)),
    async byDefault(pair) {
      if (checksWords(pair)) return { pair, notices: [] };
      const encoder = await encoderFor(pair);
      if (typeof encoder !== 'string') return { pair: await withEncoder(pair, encoder), notices: [] };
      return { pair, notices: [wordsNotChecked(pair.key, encoder)] };
    },
  };
}
