import type { Language } from '../../language/language.js';
import type { Thesaurus } from '../../language/thesaurus/thesaurus.js';
import { type Matches, type MetricWord, matchWords } from './matches.js';
import { bestStatistics, type Metric, sumOf } from './metric.js';

// Meteor 1.5's parameters for English (Denkowski and Lavie 2014).
const RECALL_WEIGHT = 0.85;
const PENALTY_EXPONENT = 0.2;
const MAX_PENALTY = 0.6;
const CONTENT_WEIGHT = 0.75;
/** By `MATCH`. */
const MATCH_WEIGHTS = [0, 0.6, 0.8, 0.6, 1];

/** How far from the diagonal a word looks for its match, which keeps long segments linear. */
const WINDOW = 100;

interface Link {
  said: number;
  wanted: number;
  match: number;
  /** The unbroken run of matches that it belongs to. */
  run: { length: number };
}

function possibleLinks({ hypothesis, reference, table, width }: Matches): Link[] {
  const links: Link[] = [];
  const latestOnDiagonal = new Map<number, Link>();
  for (const [said, word] of hypothesis.entries()) {
    const centre = Math.floor((said * reference.length) / hypothesis.length);
    for (let wanted = Math.max(0, centre - WINDOW); wanted < Math.min(reference.length, centre + WINDOW); wanted++) {
      const match = table[word * width + reference[wanted]];
      if (!match) continue;
      const previous = latestOnDiagonal.get(wanted - said);
      const link = { said, wanted, match, run: previous?.said === said - 1 ? previous.run : { length: 0 } };
      link.run.length++;
      latestOnDiagonal.set(wanted - said, link);
      links.push(link);
    }
  }
  return links;
}

/** One to one and in hypothesis order, chosen greedily: closer matches first, then longer runs, then nearer words. */
function align(matches: Matches): Link[] {
  const distance = ({ said, wanted }: Link): number => Math.abs(said - wanted);
  const saidUsed = new Uint8Array(matches.hypothesis.length);
  const wantedUsed = new Uint8Array(matches.reference.length);
  return possibleLinks(matches)
    .sort((a, b) => b.match - a.match || b.run.length - a.run.length || distance(a) - distance(b))
    .filter(({ said, wanted }) => {
      if (saidUsed[said] || wantedUsed[wanted]) return false;
      saidUsed[said] = wantedUsed[wanted] = 1;
      return true;
    })
    .sort((a, b) => a.said - b.said);
}

const weightOf = (word: MetricWord): number => (word.content ? CONTENT_WEIGHT : 1 - CONTENT_WEIGHT);

function statisticsAgainst(hypothesis: MetricWord[], reference: MetricWord[], thesaurus?: Thesaurus): number[] {
  const links = align(matchWords(hypothesis, reference, thesaurus));
  const chunks = links.filter(
    ({ said, wanted }, i) => i === 0 || said !== links[i - 1].said + 1 || wanted !== links[i - 1].wanted + 1,
  ).length;
  const whole = chunks === 1 && links.length === hypothesis.length && links.length === reference.length;
  return [
    sumOf(links, ({ said, match }) => MATCH_WEIGHTS[match] * weightOf(hypothesis[said])),
    sumOf(hypothesis, weightOf),
    sumOf(links, ({ wanted, match }) => MATCH_WEIGHTS[match] * weightOf(reference[wanted])),
    sumOf(reference, weightOf),
    whole ? 0 : chunks,
    links.length,
  ];
}

function score([saidMatched, said, wantedMatched, wanted, chunks, links]: readonly number[]): number {
  if (links === 0) return 0;
  const [precision, recall] = [saidMatched / said, wantedMatched / wanted];
  const mean = (precision * recall) / (RECALL_WEIGHT * precision + (1 - RECALL_WEIGHT) * recall);
  return 100 * mean * (1 - MAX_PENALTY * (chunks / links) ** PENALTY_EXPONENT);
}

export function meteor(language: Language, thesaurus?: Thesaurus): Metric {
  const statistics: Metric['statistics'] = (hypothesis, references) => {
    const { tokens } = language.analyse(hypothesis);
    const candidates = references.map((text) => statisticsAgainst(tokens, language.analyse(text).tokens, thesaurus));
    return bestStatistics(candidates, score);
  };
  return { name: 'METEOR', statistics, score };
}
