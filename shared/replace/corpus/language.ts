import { guessLanguage, otherLanguage } from '../../language/triage/guess-language.js';
import { countOf, type EntriesData, entryAt } from './entries.js';

const SAMPLE_ENTRIES = 200;
/** A corpus may hold several languages. Less of one than this is taken for stray lines. */
const LEAST_SHARE = 0.1;

function sampleOf(entries: EntriesData): string[] {
  const length = Math.min(SAMPLE_ENTRIES, countOf(entries));
  return Array.from({ length }, (_, k) => entryAt(entries, Math.floor((k * countOf(entries)) / length)).text);
}

const votesOf = (sample: readonly string[]): string[] => sample.flatMap((text) => guessLanguage(text) ?? []);

const shareOf = (votes: readonly string[], code: string): number =>
  votes.filter((vote) => vote === code).length / (votes.length || 1);

/** The code of the language that most of a corpus is in, if that can be told. */
export function languageOf(entries: EntriesData): string | undefined {
  const sample = sampleOf(entries);
  const votes = votesOf(sample);
  return votes.find((code) => shareOf(votes, code) > 0.5) ?? guessLanguage(sample.join('\n'));
}

/** If a corpus is clearly not in the language `expected`, what it looks like instead: "French". */
export function otherLanguageOf(entries: EntriesData, expected: string): string | undefined {
  const sample = sampleOf(entries);
  if (shareOf(votesOf(sample), expected) >= LEAST_SHARE) return undefined;
  const others = sample.flatMap((text) => otherLanguage(text, expected) ?? []);
  return (
    others.find((name) => shareOf(others, name) * others.length > sample.length / 2) ??
    otherLanguage(sample.join('\n'), expected)
  );
}
