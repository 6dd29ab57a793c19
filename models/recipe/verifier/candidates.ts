// Matches that the verifier should take and should refuse, for translations whose references are known.

import type { Encoder } from '../../../shared/alignment/encoder/embedding.js';
import { loadPair, type Pair } from '../../../shared/alignment/pair.js';
import type { Model } from '../../../shared/base/models/model.js';
import type { Analysis } from '../../../shared/language/language.js';
import { seededRandom, shuffled } from '../../../shared/ml/random.js';
import { type Foreign, readParallel } from '../corpora.js';
import { readSet, sampleRows } from '../sets.js';
import { disorder, NEAR_MISSES } from './near-misses.js';

/** `neighbour` is the reference of another row that shares most words. */
export type MatchKind = 'reference' | 'neighbour' | keyof typeof NEAR_MISSES;

export interface CandidateSet {
  pair: Pair;
  source: Analysis;
  mt: Analysis;
  matches: { kind: MatchKind; text: string }[];
}

interface Row {
  source: string;
  reference: string;
  /** Left out, the reference is disordered to stand in for it. */
  mt?: string;
}

function neighbourOf(mt: Analysis, own: Analysis, references: readonly Analysis[]): string | undefined {
  const stems = new Set(mt.tokens.flatMap(({ content, stem }) => (content ? stem : [])));
  let [best, most] = [undefined as string | undefined, 0];
  for (const { text, tokens } of references) {
    const overlap = tokens.reduce((sum, { stem }) => sum + +stems.has(stem), 0) / Math.sqrt(tokens.length);
    if (text !== own.text && overlap > most) [best, most] = [text, overlap];
  }
  return best;
}

function* candidatesOf(pair: Pair, rows: readonly Row[]): Generator<CandidateSet> {
  const random = seededRandom(1);
  const { languageModel } = pair;
  const others = rows.map(({ reference }) => pair.target.analyse(reference));
  for (const [at, row] of rows.entries()) {
    const sentence = others[at];
    const mt = pair.target.analyse(row.mt ?? disorder(sentence, random));
    const wrong = [
      ['neighbour', neighbourOf(mt, sentence, others)],
      ...Object.entries(NEAR_MISSES).map(([kind, perturb]) => [
        kind,
        perturb({ sentence, others, languageModel, random }),
      ]),
    ].flatMap(([kind, text]) => (text && text !== sentence.text ? { kind: kind as MatchKind, text } : []));
    const matches = [{ kind: 'reference' as const, text: sentence.text }, ...wrong];
    yield { pair, source: pair.source.analyse(row.source), mt, matches };
  }
}

/** Real translations from one half of an evaluation set. */
export async function setCandidates(
  model: Model,
  name: string,
  half: 'fit' | 'check',
  count: number,
  encoder?: Encoder,
): Promise<Iterable<CandidateSet>> {
  const rows = sampleRows(
    (await readSet(name, half)).filter(({ references }) => references[0]),
    count,
  );
  return candidatesOf(
    await loadPair(model, rows[0].sourceLang, rows[0].targetLang, encoder),
    rows.map(({ source, mt, references }) => ({ source, mt, reference: references[0] })),
  );
}

/** Short sentences, in both directions, whose translation is nearly the reference. The sets have few of these. */
export async function shortCandidates(
  model: Model,
  code: Foreign,
  count: number,
  encoder?: Encoder,
): Promise<CandidateSet[]> {
  const rows = shuffled(await readParallel(code, ['tatoeba']), seededRandom(1)).slice(0, 2 * count);
  const inward = rows.slice(0, count).map(([source, reference]) => ({ source, reference }));
  const outward = rows.slice(count).map(([reference, source]) => ({ source, reference }));
  return [
    ...candidatesOf(await loadPair(model, code, 'en', encoder), inward),
    ...candidatesOf(await loadPair(model, 'en', code, encoder), outward),
  ];
}
