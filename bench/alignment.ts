// Word links with and without the encoder, against human alignments: `node dist/bench/alignment.js --data FOLDER`.
import { FOREIGN } from '../models/recipe/corpora.js';
import { type LinkSample, type Samples, samplesOf } from '../models/recipe/links/samples.js';
import type { Linked } from '../shared/alignment/encoder/candidates.js';
import { encoderEdges } from '../shared/alignment/encoder/edges.js';
import { alignWords } from '../shared/alignment/words/align-words.js';
import type { Edge } from '../shared/alignment/words/edges.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';
import { errorRate, isScored, readGold } from './gold-links.js';

const LINKED = 0.45;
const SURE = 0.7;

function wordsAt(text: string, offsets: number[]): number[] {
  const starts = [...text.matchAll(/\S+/g)].map(({ index }) => index);
  return offsets.map((offset) => starts.findLastIndex((start) => start <= offset));
}

/** For each side's tokens, the whitespace-separated words that the gold links refer to. */
const wordsOf = ({ aligned, sourceStarts, targetStarts }: LinkSample): number[][] => [
  wordsAt(aligned.source, sourceStarts),
  wordsAt(aligned.target, targetStarts),
];

/** Source tokens whose translation was dropped. */
function omittedFrom(sample: LinkSample): number[] {
  const { aligned, dropped, kept, withLexicon } = sample;
  const [sources] = wordsOf(sample);
  const hasLink = (links: Set<string>, i: number, among: number[]): boolean =>
    among.some((word) => links.has(`${sources[i]}-${word}`));
  return withLexicon.source.tokens.flatMap(({ content }, i) =>
    content && hasLink(aligned.sure, i, dropped) && !hasLink(aligned.possible, i, kept) ? i : [],
  );
}

const lexicalEdges = ({ links }: Linked): Edge[] => [
  ...[...links.targetOf].map((target, source) => ({ source, target, strength: links.sourceSupport[source] })),
  ...[...links.sourceOf].map((source, target) => ({ source, target, strength: links.targetSupport[target] })),
];

function score({ whole: samples, damaged }: Samples): string[] {
  const linksBy = (edgesOf: (sample: LinkSample) => Edge[], least: number): string[][] =>
    samples.map((sample) => {
      const [sources, targets] = wordsOf(sample);
      return edgesOf(sample).flatMap(({ source, target, strength }) =>
        strength >= least ? `${sources[source]}-${targets[target]}` : [],
      );
    });
  const both = ({ withLexicon, cosines }: LinkSample): Edge[] => encoderEdges(withLexicon, cosines);
  const alignments = [
    linksBy(({ withLexicon }) => lexicalEdges(withLexicon), LINKED),
    linksBy(({ withoutLexicon, cosines }) => encoderEdges(withoutLexicon, cosines), LINKED),
    linksBy(both, LINKED),
  ];
  const gold = samples.map((sample) => sample.aligned);
  const right = linksBy(both, SURE).flatMap((links, at) => links.map((link) => gold[at].possible.has(link)));
  const hidden = damaged.flatMap((sample) => {
    const { pair, source, target } = sample.withLexicon;
    const { sourceSupport } = alignWords(pair, source, target, [], both(sample));
    return omittedFrom(sample).map((i) => sourceSupport[i] >= LINKED);
  });
  const shares = [right, hidden].map((cases) => cases.filter(Boolean).length / cases.length);
  return [...alignments.map((links) => errorRate(links, gold)), ...shares].map((share) => percent(share));
}

const samples = await Promise.all(
  FOREIGN.map(async (code) => samplesOf(code, (await readGold(code)).filter(isScored))),
);
const rows = FOREIGN.map((code, at) => [`${code}-en`, `${samples[at].whole.length}`, ...score(samples[at])]);
console.log(
  markdownTable(['Pair', 'Sentences', 'Lexicon', 'Encoder', 'Both', `Right at ${SURE}`, 'Omitted but linked'], rows),
);
