// A negation is often rephrased ("not possible", "impossible"), so it counts as lost only if the words that it
// governs were translated one for one, with nothing beside them that could carry it.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Side } from '../../alignment/words/coverage.js';
import { spanOf, tokensOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import type { Realiser } from '../../language/realise/realiser.js';
import type { Issue } from './issue.js';

const LITERAL = 0.6;
/** A spare word with this much of a link to something else is not there to negate. */
const ACCOUNTED = 0.15;
const MOST_UNCOVERED = 0.3;
const REACH = 3;
/** With this much unexplained, the negation may be anywhere in it. */
const FREE_TRANSLATION = 2.5;
const REPORTED = 0.6;
/** For a translation that is otherwise word for word. */
const SURE = 0.85;

/** Negations that translators mostly fold into one word with what follows: "non-conforme", 无党派. */
const AFFIX_LIKE = new Set(['non', 'without', 'sans', 'ohne', 'غير', 'دون', 'بدون', '无', '非']);

const negationsIn = (analysis: Analysis, { from, to }: Range): number[] =>
  tokensOf(analysis, { from, to }).flatMap(({ negation }, k) => (negation ? from + k : []));

/** The verb or adjective that a negation word governs: the next one, or in French and German the one before. */
function governed({ tokens, language }: Analysis, negation: number): number | undefined {
  const steps = ['fr', 'de'].includes(language.code) ? [1, -1] : [1];
  for (const step of steps) {
    for (let at = negation + step; tokens[at]?.kind === 'word' && Math.abs(at - negation) <= REACH; at += step) {
      if (tokens[at].content && tokens[at].tag !== 'ADV' && !tokens[at].negation) return at;
    }
  }
  return undefined;
}

/** One side of an aligned segment. The check runs both ways, for negation that was lost and negation that was added. */
interface View {
  text: Analysis;
  side: Side;
  partnerOf: Int32Array;
  support: Float32Array;
  best: Float32Array;
  range: Range;
}

function unanswered(negated: View, plain: View): { negation: number; word: number; partner: number } | undefined {
  if (negationsIn(plain.text, plain.range).length > 0) return undefined;
  // A question, or two negations in one clause, may mean the positive.
  if (negated.text.tokens[negated.range.to - 1]?.norm.includes('?')) return undefined;
  for (const negation of negationsIn(negated.text, negated.range)) {
    if (AFFIX_LIKE.has(negated.text.tokens[negation].norm)) continue;
    const word = governed(negated.text, negation);
    if (word === undefined || negated.support[word] < LITERAL || negated.support[negation] >= ACCOUNTED) continue;
    const partner = negated.partnerOf[word];
    const from = Math.max(0, partner - REACH - 1);
    const spare = plain.side.uncovered.values
      .subarray(from, partner + REACH)
      .reduce((sum, uncovered, k) => (plain.best[from + k] < ACCOUNTED ? sum + uncovered : sum), 0);
    if (spare < MOST_UNCOVERED && !NEGATIVE_IN_ITSELF.test(plain.text.tokens[partner].norm))
      return { negation, word, partner };
  }
  return undefined;
}

/** Words and affixes that negate, in the languages that have a module. A wrong match only keeps the check quiet. */
const NEGATIVE_IN_ITSELF =
  /^(?:fail|lack|ignor|wrong|un(?!der|plug|load|lock|pack|i[tvqf])|i[nml][a-z]+(?:ble|ent|ate|al|ct|e)$|irr|non|dis[al]|[不无未非没否难])|(?:less|los|free|frei)(?:e[mnrs]?|ly)?$/;

export function checkNegation(aligned: AlignedSegment, realiser: Realiser): Issue[] {
  const { pair, source, target, links, coverage } = aligned;
  if (!pair.lexicon || !pair.source.hasModule || !pair.target.hasModule) return [];
  return links.sentences.beads.flatMap((bead): Issue[] => {
    const from = {
      text: source,
      side: coverage.source,
      partnerOf: links.targetOf,
      support: links.sourceSupport,
      best: links.sourceBest,
      range: bead.source,
    };
    const to = {
      text: target,
      side: coverage.target,
      partnerOf: links.sourceOf,
      support: links.targetSupport,
      best: links.targetBest,
      range: bead.target,
    };
    const isLiteral =
      coverage.target.uncovered.in(bead.target) < 1.5 && coverage.source.uncovered.in(bead.source) < 0.5;
    const one = (analysis: Analysis, a: number, b = a) =>
      spanOf(analysis, { from: Math.min(a, b), to: Math.max(a, b) + 1 });
    if (coverage.target.uncovered.in(bead.target) >= FREE_TRANSLATION) return [];
    const lost = unanswered(from, to);
    if (lost) {
      const confidence = isLiteral ? SURE : REPORTED;
      const [wording] = realiser.negate(target, lost.partner);
      const ruleEdit = wording && {
        splices: wording.splices,
        origin: 'negation',
        proof: isLiteral ? ('negation' as const) : undefined,
      };
      return [
        {
          kind: 'negation',
          ...one(source, lost.negation, lost.word),
          target: one(target, lost.partner),
          severity: 'critical',
          confidence,
          ruleEdit,
        },
      ];
    }
    const added = coverage.source.uncovered.in(bead.source) < 1 && unanswered(to, from);
    if (!added) return [];
    return [
      {
        kind: 'negation',
        ...one(source, added.partner),
        target: one(target, added.negation, added.word),
        severity: 'critical',
        confidence: REPORTED,
      },
    ];
  });
}
