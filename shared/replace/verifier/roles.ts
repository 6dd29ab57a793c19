// Who does what to whom: the same words in other places.
import type { Token } from '../../language/language.js';
import { type Comparison, positions, SURE, type Wording } from './comparison.js';

const NOMINAL = new Set(['NOUN', 'PROPN', 'NUM', 'PRON']);
/** What stands between a noun and the word that gives it its role. */
const MODIFIER = new Set(['DET', 'ADJ', 'ADV', 'AUX', 'NOUN', 'PROPN', 'NUM', 'SYM']);
/** The marks of a passive's agent, and Chinese 把, which also moves the object. */
export const AGENT = new Set(['by', 'par', 'von', 'vom', 'durch', '被', '由', '把']);
/** Verbs whose subject and object may change places, and those that follow a quotation. */
const REVERSIBLE = /^(?:be|say|add|explain|write|state|accord|meet|是|说|表示|称)$/;

/** The most tokens between a subject and its object. */
const ROLE_REACH = 8;

const EDGE = '|';

const isNominal = ({ tag, name, kind }: Token): boolean => name || kind === 'markup' || NOMINAL.has(tag);
const isPivot = ({ tag, stem }: Token): boolean => (tag === 'VERB' || tag === 'ADP') && !REVERSIBLE.test(stem);

/** The nouns that stand next to a token on one side, beyond any articles, adjectives and auxiliaries. */
function phraseBeside({ tokens }: Wording, at: number, step: 1 | -1): number[] {
  const nouns: number[] = [];
  let k = at + step;
  // "Sent to Bob", "bitten by the dog".
  if (step > 0 && tokens[at].tag === 'VERB' && tokens[k]?.tag === 'ADP') k++;
  for (; tokens[k]; k += step) {
    const token = tokens[k];
    if (isNominal(token)) nouns.push(k);
    else if (token.tag === 'AUX' && nouns.length > 0) break;
    else if (!MODIFIER.has(token.tag) && !token.negation && !/^(?:[了过着]|\.)$/.test(token.norm)) break;
  }
  return nouns;
}

const isPassive = ({ tokens }: Wording, verb: number): boolean =>
  tokens[verb].tag === 'VERB' &&
  tokens
    .slice(Math.max(0, verb - 4), verb + 2)
    .some(({ norm }, k, near) => AGENT.has(norm) && (k === near.length - 1 || norm !== 'by'));

/** Whether the nouns on the two sides of a verb or preposition are the other way round in the translation. */
function isTurned({ mt, match }: Comparison, pivot: number): boolean {
  const twin = match.twin[pivot];
  const stems = (wording: Wording, at: number, step: 1 | -1): string[] =>
    phraseBeside(wording, at, step).map((k) => wording.tokens[k].stem);
  const [left, right] = [stems(match, pivot, -1), stems(match, pivot, 1)];
  const [mtLeft, mtRight] = [stems(mt, twin, -1), stems(mt, twin, 1)];
  const moved = (from: string[], to: string[], stays: string[]): boolean =>
    from.some((stem) => to.includes(stem) && !stays.includes(stem));
  const [crossed, straight] = [
    moved(left, mtRight, mtLeft) && moved(right, mtLeft, mtRight),
    moved(left, mtLeft, mtRight) && moved(right, mtRight, mtLeft),
  ];
  return isPassive(match, pivot) === isPassive(mt, twin)
    ? crossed
    : straight && match.tokens[pivot].stem === mt.tokens[twin].stem;
}

/** The words before and after a token, past articles. Nothing in a list, whose order is free. */
function contextOf({ tokens }: Wording, at: number): string[] {
  return [-1, 1].map((step) => {
    let k = at + step;
    while (tokens[k]?.tag === 'DET') k += step;
    if (!tokens[k]) return EDGE;
    return tokens[k].tag !== 'CCONJ' && tokens[k].norm !== ',' ? tokens[k].stem : '';
  });
}

/** Two nouns that each stand where the translation has the other: "from Paris to Rome". A list may be reordered. */
function hasExchange({ mt, match }: Comparison): boolean {
  const nouns = positions(match.tokens, (token, at) => isNominal(token) && match.echo[at] === 1);
  // A passive puts the object first.
  const [ownAgents, mtAgents] = [match, mt].map(({ tokens }) => tokens.filter(({ norm }) => AGENT.has(norm)).length);
  const counts = (stem: string): boolean => stem !== '' && (ownAgents === mtAgents || (stem !== EDGE && stem !== '.'));
  const governs = ({ tag, stem }: Token): boolean =>
    (tag === 'VERB' || tag === 'ADP' || tag === 'AUX') && !REVERSIBLE.test(stem);
  const fit = (own: number, theirs: number): number => {
    const context = contextOf(mt, theirs);
    return contextOf(match, own).filter((stem, side) => counts(stem) && stem === context[side]).length;
  };
  const displaced = nouns.filter((at) => fit(at, match.twin[at]) < 2);
  const takes = (a: number, b: number): boolean => fit(a, match.twin[b]) > fit(a, match.twin[a]);
  return displaced.some((a) =>
    displaced.some(
      (b) =>
        a < b &&
        match.twin[a] > match.twin[b] &&
        match.tokens[a].kind === match.tokens[b].kind &&
        takes(a, b) &&
        takes(b, a) &&
        mt.tokens.slice(match.twin[b] + 1, match.twin[a]).some(governs) &&
        match.tokens.slice(a + 1, b).some(({ tag }) => tag !== 'DET' && tag !== 'PUNCT' && tag !== 'PART'),
    ),
  );
}

/** Needs no common verb: the nouns round a verb are in the other order in the source and in the translation alike. */
function reversesOrder({ source, mt, match }: Comparison, verb: number): boolean {
  const { tokens, twin, echo, support } = match;
  const isActive = !isPassive(match, verb) && tokens[verb - 1]?.stem !== 'be' && tokens[verb + 1]?.tag !== 'ADP';
  if (tokens[verb].tag !== 'VERB' || !isActive) return false;
  const sourceOf = match.aligned?.links.sourceOf ?? [];
  const isNoun = (at: number): boolean => tokens[at].tag !== 'PRON' && tokens[at].kind !== 'number';
  const [before, after] = ([-1, 1] as const).map((step) => phraseBeside(match, verb, step).filter(isNoun).slice(0, 2));
  const isTurnedIn = (others: readonly Token[], first: number, last: number): boolean => {
    const between = others.slice(first + 1, last);
    return first < last && between.length <= ROLE_REACH && !between.some(({ norm }) => norm === ',' || AGENT.has(norm));
  };
  return before.some((a) =>
    after.some((b) => {
      const inMt = Math.min(echo[a], echo[b]) >= SURE ? isTurnedIn(mt.tokens, twin[b], twin[a]) : undefined;
      const inSource =
        source && Math.min(support[a], support[b]) >= SURE
          ? isTurnedIn(source.tokens, sourceOf[b], sourceOf[a])
          : undefined;
      const hasVerb = (others: readonly Token[], first: number, last: number): boolean =>
        others.slice(first + 1, last).some(({ tag }) => tag === 'VERB');
      if (inMt === false || inSource === false) return false;
      if (inMt && tokens[a].name && tokens[b].name) return true;
      return (
        (inMt && hasVerb(mt.tokens, twin[b], twin[a])) ||
        (inSource && source && hasVerb(source.tokens, sourceOf[b], sourceOf[a]))
      );
    }),
  );
}

export function rolesDiffer(comparison: Comparison): boolean {
  const { match } = comparison;
  const pivots = positions(match.tokens, isPivot);
  return (
    pivots.some((at) => (match.echo[at] >= SURE && isTurned(comparison, at)) || reversesOrder(comparison, at)) ||
    hasExchange(comparison)
  );
}
