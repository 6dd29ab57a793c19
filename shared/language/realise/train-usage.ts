import { StringTable } from '../../base/models/string-table.js';
import { isCapitalised } from '../../base/text/normalise.js';
import { CASINGS, type Casing, GENDERS, type Gender, type UsageData } from './usage.js';

/** The genders that the determiner before the word at `at` allows; undefined if it has none. */
export type GenderEvidence = (words: readonly string[], at: number) => readonly Gender[] | undefined;

interface Tally {
  count: number;
  lower: number;
  capital: number;
  /** By gender, the log likelihood of the determiners seen. */
  genders: number[];
}

const MAX_COUNT = 0xffff;
/** How often a determiner belongs to another word, or is a pronoun. */
const STRAY_DETERMINER = Math.log(0.04);
/** One clear determiner is enough, unless another contradicts it. */
const GENDER_MARGIN = 3;

function casingOf({ lower, capital }: Tally): Casing {
  if (lower >= capital && lower > 0) return 'lower';
  return capital >= 2 && capital > 20 * lower ? 'capital' : 'either';
}

function genderCode({ genders }: Tally): number {
  const [best, second] = genders.toSorted((a, b) => b - a);
  return best - second >= GENDER_MARGIN ? genders.indexOf(best) + 1 : 0;
}

/** Lists the `size` commonest words. */
export function trainUsage(sentences: Iterable<string>, size: number, evidence?: GenderEvidence): UsageData {
  const tallies = new Map<string, Tally>();
  for (const sentence of sentences) {
    const words = sentence.replace(/[\p{M}\u0640]/gu, '').match(/\p{L}+|\S/gu) ?? [];
    words.forEach((word, at) => {
      if (!/^\p{L}/u.test(word)) return;
      const key = word.toLowerCase();
      const tally = tallies.get(key) ?? { count: 0, lower: 0, capital: 0, genders: [0, 0, 0, 0] };
      tallies.set(key, tally);
      tally.count++;
      if (!isCapitalised(word)) tally.lower++;
      else if (/^[\p{Ll},]/u.test(words[at - 1] ?? '')) tally.capital++;
      const allowed = evidence?.(words, at);
      if (allowed)
        tally.genders = tally.genders.map((sum, i) => sum + (allowed.includes(GENDERS[i]) ? 0 : STRAY_DETERMINER));
    });
  }
  const kept = [...tallies].sort((a, b) => b[1].count - a[1].count).slice(0, size);
  return {
    words: StringTable.of(kept.map(([word]) => word)).data,
    counts: Uint16Array.from(kept, ([, { count }]) => Math.min(count, MAX_COUNT)),
    casings: Uint8Array.from(kept, ([, tally]) => CASINGS.indexOf(casingOf(tally))),
    genders: Uint8Array.from(kept, ([, tally]) => genderCode(tally)),
  };
}
