import { languageModelPart } from '../lm/backoff-model.js';
import type { LanguageModel } from '../lm/language-model.js';
import { END, START } from '../lm/vocabulary.js';
import { LONGEST_NAME } from './sound-match.js';
import { type Count, countReader, graphone, type SpellingModelData } from './spelling-model.js';
import type { NameCandidate } from './transliterator.js';

/** One way to go on: it reads `length` units of the name and writes `text`. */
interface Step {
  length: number;
  text: string;
  graphone: string;
}

interface Hypothesis {
  text: string;
  ids: number[];
  score: number;
}

const BEAM = 16;
const STEPS_PER_UNIT = 14;
const CANDIDATES = 5;
/** With this share for the whole beam, the probabilities are near the rates on held-out names. */
const BEAM_COVERAGE = 0.5;

/** Spells a word in the other script, by beam search over the sequence model. */
export class Speller {
  private readonly sequences: LanguageModel;
  private readonly chunksOf: (character: string) => Count[];
  private readonly charactersOf: (chunk: string) => Count[];

  constructor(private readonly data: SpellingModelData) {
    this.sequences = languageModelPart.load(data.sequences);
    this.chunksOf = countReader(data.chunksByCharacter);
    this.charactersOf = countReader(data.charactersByChunk);
  }

  toLatin(word: string): NameCandidate[] {
    const characters = [...word];
    return this.search(characters.length, (at) =>
      this.chunksOf(characters[at])
        .slice(0, STEPS_PER_UNIT)
        .map(([chunk]) => ({ length: 1, text: chunk, graphone: graphone(characters[at], chunk) })),
    );
  }

  fromLatin(letters: string): NameCandidate[] {
    return this.search(letters.length, (at) => {
      const longest = Math.min(this.data.longestChunk, letters.length - at);
      return Array.from({ length: longest }, (_, i) => letters.slice(at, at + i + 1)).flatMap((chunk) =>
        this.charactersOf(chunk)
          .slice(0, STEPS_PER_UNIT / 2)
          .map(([character]) => ({ length: chunk.length, text: character, graphone: graphone(character, chunk) })),
      );
    });
  }

  private search(length: number, stepsAt: (at: number) => Step[]): NameCandidate[] {
    if (length === 0 || length > LONGEST_NAME) return [];
    const beams = Array.from({ length: length + 1 }, (): Hypothesis[] => []);
    beams[0].push({ text: '', ids: [START], score: 0 });
    for (let at = 0; at < length; at++) {
      for (const step of stepsAt(at)) {
        const id = this.sequences.id(step.graphone);
        const next = at + step.length;
        for (const hypothesis of beams[at]) this.offer(beams[next], hypothesis, id, step.text, next === length);
      }
    }
    return candidatesOf(beams[length]);
  }

  /** Keeps `beam` sorted. Most extensions miss it, so they are scored in place and only the others are copied. */
  private offer(beam: Hypothesis[], { ids, text, score }: Hypothesis, id: number, more: string, ends: boolean): void {
    const { length } = ids;
    ids.push(id);
    let total = score + this.sequences.logProbability(ids, length);
    if (ends) total += this.sequences.logProbability(ids, ids.push(END) - 1);
    let place = beam.length;
    while (place > 0 && beam[place - 1].score < total) place--;
    if (place < BEAM) beam.splice(place, 0, { text: text + more, ids: ids.slice(), score: total });
    if (beam.length > BEAM) beam.pop();
    while (ids.length > length) ids.pop();
  }
}

function candidatesOf(finished: Hypothesis[]): NameCandidate[] {
  const weights = new Map<string, number>();
  for (const { text, score } of finished) if (text) weights.set(text, (weights.get(text) ?? 0) + 10 ** score);
  const total = [...weights.values()].reduce((a, b) => a + b, 0);
  return likeliest([...weights].map(([text, weight]) => ({ text, probability: (BEAM_COVERAGE * weight) / total })));
}

/** The first few by probability, each spelling once. */
export const likeliest = (candidates: readonly NameCandidate[]): NameCandidate[] =>
  candidates
    .toSorted((a, b) => b.probability - a.probability)
    .filter(({ text }, i, sorted) => sorted.findIndex((other) => other.text === text) === i)
    .slice(0, CANDIDATES);

/** Spells a name of several words, word by word. */
export function spellWords(
  words: readonly string[],
  spell: (word: string) => NameCandidate[],
  separator: string,
): NameCandidate[] {
  if (words.length === 0 || words.join('').length > LONGEST_NAME) return [];
  return words.map(spell).reduce((heads, tails) =>
    likeliest(
      heads.flatMap((head) =>
        tails.map((tail) => ({
          text: head.text + separator + tail.text,
          probability: head.probability * tail.probability,
        })),
      ),
    ),
  );
}
