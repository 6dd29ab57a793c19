// The source's words that the match may leave out. The translation shows which of them can be linked at all.
import { isSurelyAligned } from '../../alignment/words/support.js';
import type { Features } from '../../ml/boosted-trees.js';
import type { MatchEncoding } from './encoder-features.js';
import { positions } from './match-alignment.js';
import { affinityFeatures, classFeatures, NONE, type SourcedAlignment, type WordCandidate } from './word-features.js';

const [inMatch, inMt] = ['match', 'mt'].map(affinityFeatures);

function encoderFeatures({ mt, match }: MatchEncoding, at: number): Features[] {
  const rendering = mt.ofSource.partner[at];
  return [
    inMatch(match.ofSource, at),
    inMt(mt.ofSource, at),
    {
      bestLoss: mt.ofSource.best[at] - match.ofSource.best[at],
      ownLoss: mt.ofSource.own[at] - match.ofSource.own[at],
      linkLoss: mt.ofSource.link[at] - match.ofSource.link[at],
      renderingBest: mt.inOther.best[rendering] ?? NONE,
      renderingOwn: mt.inOther.own[rendering] ?? NONE,
      partnerLink: match.inSource.link[match.ofSource.partner[at]] ?? NONE,
    },
  ];
}

export function omittedWords({ mt, match, encoding }: SourcedAlignment): WordCandidate[] {
  const { pair, source, links, coverage } = match.aligned;
  const theirs = mt.aligned.links;
  const isUncovered = (at: number): boolean => !isSurelyAligned(links.sourceSupport[at]);
  return positions(source.tokens, ({ content, kind }, at) => content && kind === 'word' && isUncovered(at)).map(
    (at) => {
      const { before, after, left, right } = coverage.gapRound(at, at + 1);
      const id = links.sourceIds[at];
      return {
        at,
        features: [
          classFeatures(source.tokens[at]),
          {
            weight: coverage.source.weight.values[at],
            seen: id < 0 ? -1 : (pair.lexicon?.count(id) ?? 0),
            peak: links.peak[at],
            support: links.sourceSupport[at],
            bestEdge: links.sourceBest[at],
            mass: links.mass[at],
            mtSupport: theirs.sourceSupport[at],
            mtMass: theirs.mass[at],
            mtEcho: mt.similarity[theirs.targetOf[at]] ?? NONE,
            stretch: coverage.source.weight.over(before + 1, after),
            otherStretch: right - left,
            stretchGrowth: after - before - (right - left),
            spareNearby: coverage.target.uncoveredRun(left, 1) + coverage.target.uncoveredRun(right, -1),
            spareBeyond: coverage.target.uncoveredRun(left, -1) + coverage.target.uncoveredRun(right, 1),
          },
          encoding ? encoderFeatures(encoding, at) : [],
        ],
      };
    },
  );
}
