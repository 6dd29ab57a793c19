import * as z from 'zod';
import { ModelError } from '../../base/errors.js';
import { VECTOR_NAMES } from '../../ml/vectors/vector.js';

/** What an index is built with. Left out, each is the index's own, or the default for a new one. */
export const indexSettingsSchema = z.object({
  vectors: z.enum(VECTOR_NAMES).optional().describe('How texts become vectors'),
  units: z.enum(['words', 'characters']).optional().describe('Whether Chinese is read as words or single characters'),
  alpha: z.number().min(0).max(1).optional().describe("A clause's share in its mix with the sentence, for seg-sen"),
  tfidfFloor: z.number().min(0).optional().describe('Words with a lower TF-IDF are left out of vectors'),
});

export type IndexRequest = z.infer<typeof indexSettingsSchema>;
export type IndexSettings = Required<IndexRequest>;

/** `alpha` and `tfidfFloor` were tuned on the development splits by `bench/replacement.ts`. */
const DEFAULTS: IndexSettings = { vectors: 'tfidf', units: 'words', alpha: 0.1, tfidfFloor: 0.1 };

export const completeSettings = (request: IndexRequest, base = DEFAULTS): IndexSettings => ({
  vectors: request.vectors ?? base.vectors,
  units: request.units ?? base.units,
  alpha: request.alpha ?? base.alpha,
  tfidfFloor: request.tfidfFloor ?? base.tfidfFloor,
});

const FLAGS = { vectors: '--vectors', units: '--units', alpha: '--alpha', tfidfFloor: '--tfidf-floor' } as const;

/** A built index cannot answer for other settings than its own. */
export function checkSettings(request: IndexRequest, built: IndexSettings, name: string): void {
  for (const [key, flag] of Object.entries(FLAGS) as [keyof IndexSettings, string][]) {
    if ((request[key] ?? built[key]) === built[key]) continue;
    throw new ModelError(
      `The index ${name} was built with ${flag} ${built[key]}, not ${request[key]}. Leave ${flag} out, or rebuild it: lacuna index ${name} ${flag} ${request[key]} --output NEW.`,
    );
  }
}
