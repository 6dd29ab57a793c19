// The human evaluation of Mundt, Parton and McKeown (2012, section 5), made blind: the page has the pairs,
// the key says which side of each is edited, and each judge saves a file of answers.
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { type Random, shuffled } from '../../../ml/random.js';
import type { EditedRow } from '../../evaluate/rows.js';
import type { Study } from '../review.js';
import { readVersioned } from '../versioned.js';

const keySchema = z.object({
  format: z.literal('lacuna-key'),
  version: z.literal(1),
  study: z.string(),
  /** In the page's order. */
  pairs: z.array(
    z.object({
      edited: z.enum(['A', 'B']),
      languages: z.string(),
      source: z.string(),
      mt: z.string(),
      output: z.string(),
    }),
  ),
});

const answersSchema = z.object({
  format: z.literal('lacuna-answers'),
  version: z.literal(1),
  study: z.string(),
  judge: z.string().min(1),
  /** The better side of each pair in the page's order, or null where the judge gave no answer. */
  answers: z.array(z.enum(['A', 'B', 'same']).nullable()),
});

export type Key = z.infer<typeof keySchema>;
export type Answers = z.infer<typeof answersSchema>;

export const readKey = (path: string): Promise<Key> => readVersioned(path, keySchema, 'the key of a blind comparison');
export const readAnswers = (path: string): Promise<Answers> =>
  readVersioned(path, answersSchema, "a judge's answers from a blind comparison");

/** Up to `size` of the edited rows in a random order, with the edit on each side equally often. */
export function drawStudy(rows: readonly EditedRow[], size: number, random: Random): { study: Study; key: Key } {
  const edited = rows.filter(({ result }) => result.output !== result.mt);
  const drawn = shuffled(edited, random).slice(0, size);
  const first = Math.round(random());
  const sides = shuffled(
    drawn.map((_, at): 'A' | 'B' => ((at + first) % 2 === 0 ? 'A' : 'B')),
    random,
  );
  const id = randomUUID();
  const pairs = drawn.map(({ row: { source, references, sourceLang, targetLang, mt }, result: { output } }, at) => {
    const [A, B] = sides[at] === 'A' ? [output, mt] : [mt, output];
    return {
      shown: { source, references, sourceLang, targetLang, A, B },
      hidden: { edited: sides[at], languages: `${sourceLang}-${targetLang}`, source, mt, output },
    };
  });
  return {
    study: { id, pairs: pairs.map(({ shown }) => shown) },
    key: { format: 'lacuna-key', version: 1, study: id, pairs: pairs.map(({ hidden }) => hidden) },
  };
}
