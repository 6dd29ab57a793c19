// Translations of a word or phrase from the phrase table, dictionaries, names, background text and transliteration.

import type { Pair } from '../../alignment/pair.js';
import { memoise } from '../../base/text/memoise.js';
import { textOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range, Token } from '../../language/language.js';
import type { LexiconTranslation, TranslationOrigin } from '../../language/lexicon/lexicon.js';
import { type Attestation, type Correction, contentStems, UNATTESTED } from './correction.js';

const KEPT = 5;
const SPELLINGS = 2;
/** A name spelled from its sound alone is mostly wrong below this probability. */
const SURE_SPELLING = 0.4;
const LONGEST_COMPOSED = 6;

/** How far each resource's probability is believed. A phrase table's is also discounted when its count is low. */
const TRUST: Record<TranslationOrigin, number> = { 'phrase-table': 0.9, background: 0.6, dictionary: 0.5, names: 0.7 };

const beliefIn = ({ origin, forward, count }: LexiconTranslation): number =>
  TRUST[origin] * forward * (origin === 'phrase-table' || origin === 'background' ? count / (count + 1.5) : 1);

function attest(translations: readonly LexiconTranslation[]): Attestation {
  const attestation = { ...UNATTESTED };
  for (const translation of translations) {
    const { origin, forward, backward, count } = translation;
    attestation.likelihood += (1 - attestation.likelihood) * beliefIn(translation);
    if (origin === 'names') attestation.namesForward += forward;
    else if (origin === 'dictionary') {
      attestation.dictionaryForward += forward;
      attestation.dictionaryCount += count;
    } else {
      attestation.tableForward += forward;
      attestation.tableBackward = Math.max(attestation.tableBackward, backward);
      attestation.tableCount += count;
    }
  }
  return attestation;
}

const byLikelihood = (a: Correction, b: Correction): number => b.attestation.likelihood - a.attestation.likelihood;

/** Inflected forms of one word pool their evidence, under the form that has most. */
function lookUp({ lexicon, target }: Pair, stems: readonly string[]): Correction[] {
  const groups = new Map<string, LexiconTranslation[]>();
  for (const translation of lexicon?.translations(stems) ?? []) {
    const key = target.words(translation.text).map(target.stem).join(' ');
    groups.set(key, [...(groups.get(key) ?? []), translation]);
  }
  return Array.from(groups.values(), (group): Correction => {
    const { text, origin } = group.reduce((best, other) => (beliefIn(other) > beliefIn(best) ? other : best));
    return { text, tokens: [], origin, tag: group.find(({ tag }) => tag)?.tag, attestation: attest(group) };
  })
    .sort(byLikelihood)
    .slice(0, KEPT)
    .map((correction) => ({ ...correction, tokens: target.analyse(correction.text).tokens }))
    .filter(({ tokens }) => contentStems(tokens).length > 0);
}

export type Corrector = (source: Analysis, range: Range) => Correction[];

export function lexicalCorrector(pair: Pair): Corrector {
  const listed = memoise((stems) => lookUp(pair, stems.split('\t')));
  const isListed = (stem: string): boolean => listed(stem).length > 0;
  const made = (text: string, origin: string, attestation: Partial<Attestation>): Correction => ({
    text,
    tokens: pair.target.analyse(text).tokens,
    origin,
    attestation: { ...UNATTESTED, ...attestation },
  });

  function whole(tokens: readonly Token[], text: string): Correction[] {
    const known = listed(tokens.map(({ stem }) => stem).join('\t'));
    if (tokens.length > 1 || !tokens[0].name || tokens[0].tag !== 'PROPN') return known;
    const corrections = [...known];
    for (const { text: spelled, probability } of pair.transliterator.candidates(text).slice(0, SPELLINGS)) {
      const at = corrections.findIndex((other) => other.text.toLowerCase() === spelled.toLowerCase());
      if (at < 0 && probability < SURE_SPELLING) continue;
      // A word that has translations, and is never kept as it is, is no name to copy.
      if (at < 0 && spelled === text && known.length > 0) continue;
      const base = corrections[at] ?? made(spelled, 'transliteration', {});
      const likelihood = 1 - (1 - base.attestation.likelihood) * (1 - (known.length > 0 ? 0.4 : 0.7) * probability);
      corrections[at < 0 ? corrections.length : at] = {
        ...base,
        attestation: { ...base.attestation, spelling: probability, likelihood },
      };
    }
    return corrections.sort(byLikelihood);
  }

  function joined(pieces: (Correction | undefined)[], separator: string): Correction[] {
    if (pieces.length < 2 || !pieces.every((piece) => piece !== undefined)) return [];
    const weakest = pieces.toSorted(byLikelihood)[pieces.length - 1];
    const text = pieces.map((piece) => piece.text).join(separator);
    return [made(text, weakest.origin, { ...weakest.attestation, composed: 1 })];
  }

  /** Only what keeps its order in every language is put together: a compound noun, a full name, or "X said". */
  function composed(source: Analysis, range: Range): Correction[] {
    const tokens = tokensOf(source, range);
    const { syntax } = pair.target.profile;
    const space = pair.target.spaced ? ' ' : '';
    if (tokens.length === 1) {
      const parts =
        pair.source.profile.syntax?.closedCompounds && syntax?.openCompounds && /^\p{Lu}/u.test(tokens[0].text)
          ? source.language.parts(tokens[0], isListed)
          : [];
      return joined(
        parts.map((part) => listed(part)[0]),
        space,
      );
    }
    if (tokens.length > LONGEST_COMPOSED) return [];
    const first = (token: Token): Correction | undefined => whole([token], token.text)[0];
    if (tokens.every(({ name, tag }) => name && tag === 'PROPN')) return joined(tokens.map(first), space || '·');
    const isSpeaker =
      syntax?.subjectFirst && tokens.every(({ name, tag }, k) => (k < tokens.length - 1 ? name : tag === 'VERB'));
    return isSpeaker ? joined(tokens.map(first), space) : [];
  }

  return (source, range) => {
    const corrections = whole(tokensOf(source, range), textOf(source, range));
    return corrections.length > 0 ? corrections : composed(source, range);
  };
}
