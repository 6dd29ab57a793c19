// The second opinions that cost nothing: the row's alternatives, the memory, and a source that needs no translating.

import { textOf } from '../../language/analysis/ranges.js';
import type { Analysis, Range } from '../../language/language.js';
import { entryOrigin } from '../../replace/method.js';
import type { Replacer } from '../../replace/replacer.js';
import type { Job } from '../job.js';
import { isVerbatim } from './faithful.js';
import type { RepairSite } from './sites.js';
import type { Opinion } from './trial.js';
import { type Cuts, counterpart, cutsOf, unitsOf } from './units.js';

interface Alternative {
  origin: string;
  analysis: Analysis;
  cuts: Cuts;
}

const ENTRIES_TRIED = 3;

export async function alternativesOf(job: Job): Promise<Alternative[]> {
  return (await job.alternatives()).map((aligned, at, all) => ({
    origin: all.length > 1 ? `alternative:${at + 1}` : 'alternative',
    analysis: aligned.target,
    cuts: cutsOf(aligned),
  }));
}

/**
 * An alternative's version of the fewest sentences round a site at which both translations can be cut, and then,
 * in case that does not fit, the same with a neighbour.
 */
export function opinionsOf({ origin, analysis, cuts }: Alternative, own: Cuts, site: Range): Opinion[] {
  const units = unitsOf(own, cuts);
  const first = units.findIndex(({ to }) => site.from < to);
  const last = units.findLastIndex(({ from }) => from < site.to);
  const runs = [
    [first, last],
    [first - 1, last],
    [first, last + 1],
  ];
  return runs.flatMap(([from, to]): Opinion[] => {
    if (!units[from] || !units[to]) return [];
    const unit = { from: units[from].from, to: units[to].to };
    return [{ unit, text: textOf(analysis, counterpart(cuts, unit)), origin, proof: 'second-opinion' }];
  });
}

/** An address or a mention alone is its own translation. One that was only changed may have been localised. */
export function verbatimFor({ source }: Job, { from, to, issues }: RepairSite): Opinion[] {
  const unit = { from, to };
  const text = textOf(source, unit);
  const isLost = issues.some(({ kind }) => kind === 'omission') && isVerbatim(source.language.analyse(text));
  return isLost ? [{ unit, text, origin: 'source', proof: 'second-opinion' }] : [];
}

export async function rememberedFor(
  { source, target }: Job,
  { from, to }: Range,
  replacer: Replacer,
  signal?: AbortSignal,
): Promise<Opinion[]> {
  const unit = { from, to };
  const entries = await replacer.remembered(source.language.analyse(textOf(source, unit)), target.language, signal);
  return entries
    .slice(0, ENTRIES_TRIED)
    .map((entry) => ({ unit, text: entry.text.trim(), origin: entryOrigin(entry), proof: 'memory' }));
}
