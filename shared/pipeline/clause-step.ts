// Puts back whole clauses and sentences, which a word list cannot, from other engines, the corpus or a translator.

import { memoryCache } from '../base/cache.js';
import { LIMITS } from '../base/limits.js';
import { overlaps } from '../base/text/spans.js';
import { contentWords, spanOf, tokensIn } from '../language/analysis/ranges.js';
import { languageTag } from '../language/parse-language.js';
import type { Replacer } from '../replace/replacer.js';
import { asker } from '../steps/translators/ask.js';
import { chatTranslator } from '../steps/translators/chat.js';
import { type Gap, gapsOf, narrowed } from './clauses/gaps.js';
import { scoredEditOf } from './clauses/place.js';
import { fromAlternatives, fromCorpus, fromTranslator, type Supplier, wordingOf } from './clauses/suppliers.js';
import { cures, isTranslation, saidTwice } from './clauses/verify.js';
import type { EditorOptions } from './editor.js';
import type { Job } from './job.js';
import { applyScoredEdits, inOriginal, type Repaired, type RepairRules } from './repair.js';
import type { Toolkit } from './toolkit.js';

export interface ClauseRepairer {
  /** The translator's part of the signature. */
  signature?: string;
  /** Gives the jobs their `repairClauses`. */
  attach(jobs: readonly Job[], mayTranslate: boolean, signal?: AbortSignal): void;
}

/** Deep in a long clause, a word that the translation has elsewhere is usually a subject said again. */
const WORDS_PER_ECHO = 6;

/** Whether an edit that is already on offer, such as another engine's words, fills all of the gap. */
function isSpokenFor({ last: { aligned, scoredEdits } }: Repaired, gap: Gap, { isWanted }: RepairRules): boolean {
  return scoredEdits.some(
    (scoredEdit) =>
      isWanted(scoredEdit) &&
      overlaps(scoredEdit.source, spanOf(aligned.source, gap)) &&
      contentWords(aligned.source, tokensIn(aligned.source, scoredEdit.source)).length >= gap.words,
  );
}

/**
 * The state after the first offer that a fresh look accepts. One that is sound but unsure becomes a suggestion. One
 * that says some words twice shows that the gap was too wide, so less of it is asked for, once.
 */
async function fill(
  kit: Toolkit,
  state: Repaired,
  gap: Gap,
  supplier: Supplier,
  rules: RepairRules,
  mayNarrow = true,
): Promise<Repaired | undefined> {
  const { revision, last, made } = state;
  const { aligned } = last;
  const missing = kit.pair.source.analyse(wordingOf(aligned.source, gap));
  for (const offer of await supplier(aligned, gap)) {
    const scoredEdit =
      isTranslation(missing, kit.pair.target.analyse(offer.text)) && scoredEditOf(kit, aligned, gap, offer);
    if (!scoredEdit || scoredEdit.splices.some((splice) => revision.isClosed(splice))) continue;
    const next = applyScoredEdits(revision, [scoredEdit]);
    const after = await rules.look(next.text);
    const { splices } = scoredEdit;
    const inserted = {
      start: splices[0].start,
      end: splices[splices.length - 1].end + next.text.length - revision.text.length,
    };
    const twice = saidTwice(aligned, after.aligned, gap, inserted);
    const part = twice.length > 0 && mayNarrow && narrowed(last, gap, twice);
    if (part) return fill(kit, state, part, supplier, rules, false);
    if (!cures(last, after, gap, inserted)) continue;
    if (twice.length <= Math.floor(gap.words / WORDS_PER_ECHO) && rules.isWanted(scoredEdit))
      return { revision: next, last: after, made: [...made, inOriginal(revision, scoredEdit)] };
    for (const issue of last.issues) if (overlaps(issue, scoredEdit.source)) issue.suggestions ??= [offer.text];
  }
  return undefined;
}

export function createClauseRepairer(options: EditorOptions, replacer?: Replacer): ClauseRepairer {
  const { translator: given, cache = memoryCache() } = options;
  const translator = given && (typeof given === 'object' && 'translate' in given ? given : chatTranslator(given));
  const ask = translator && asker(translator, cache);

  async function suppliersOf(
    { kit, segment, target, alternatives, notices }: Job,
    mayTranslate: boolean,
    signal?: AbortSignal,
  ): Promise<Supplier[]> {
    const index = await replacer?.corpusIndex(target, signal);
    const from = languageTag(kit.pair.from, segment.sourceLang || options.from);
    const to = languageTag(kit.pair.to, segment.targetLang || options.to);
    // The translator comes last, so that only what the others cannot answer is sent out.
    return [
      segment.alternatives?.length ? fromAlternatives(alternatives) : [],
      index ? fromCorpus(index, kit.corrector) : [],
      ask && mayTranslate ? fromTranslator((text) => ask({ text, from, to }, signal), notices) : [],
    ].flat();
  }

  async function repair(
    job: Job,
    start: Repaired,
    rules: RepairRules,
    mayTranslate: boolean,
    signal?: AbortSignal,
  ): Promise<Repaired> {
    const gaps = gapsOf(start.last).filter((gap) => !isSpokenFor(start, gap, rules));
    const suppliers = gaps.length > 0 ? await suppliersOf(job, mayTranslate, signal) : [];
    let state = start;
    for (const gap of gaps.slice(0, LIMITS.segmentClauses)) {
      for (const supplier of suppliers) {
        const filled = await fill(job.kit, state, gap, supplier, rules);
        state = filled ?? state;
        if (filled) break;
      }
    }
    return state;
  }

  return {
    signature: translator && `translator:${translator.version}`,
    attach(jobs, mayTranslate, signal) {
      for (const job of jobs) job.repairClauses = (start, rules) => repair(job, start, rules, mayTranslate, signal);
    },
  };
}
