// What a person would do on a review page, with no browser.
import type { Decisions } from '../../shared/tools/review/decisions.js';
import type { Review, ReviewSegment } from '../../shared/tools/review/review.js';
import { decidedSegmentOf } from '../../shared/tools/review/saved-work.js';
import { hasWork, noWork, type Work } from '../../shared/tools/review/work.js';

export const reviewIn = (page: string): Review => JSON.parse(/id="data">(.*?)<\/script>/.exec(page)?.[1] ?? '').review;

export const accepted = (segment: ReviewSegment): Work => ({ ...noWork(segment), choices: segment.items.map(() => 0) });

/** What a page saves after this work in each segment. */
export function decide(page: string, work = accepted): Decisions {
  const documents = reviewIn(page).documents.map(({ file, segments }) => ({
    file,
    undecided: [],
    segments: segments.filter((one) => hasWork(work(one))).map((one) => decidedSegmentOf(one, work(one))),
  }));
  return { format: 'lacuna-decisions', version: 2, documents };
}
export const acceptAll = (page: string, work = accepted): string => JSON.stringify(decide(page, work));
