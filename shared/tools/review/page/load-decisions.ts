import type { DecidedDocument, Decisions } from '../decisions.js';
import { migrateDecisions } from '../migrate.js';
import type { ReviewDocument } from '../review.js';
import { mergedWork, workFrom } from '../saved-work.js';
import { hasWork, outputOf, type Work } from '../work.js';
import { counted } from './dom.js';
import type { ReviewRow, ReviewState } from './state.js';

function documentFor(all: readonly ReviewDocument[], { file }: DecidedDocument): ReviewDocument | undefined {
  const same = all.filter((one) => one.file?.sha256 === file?.sha256);
  const isNamed = (one: ReviewDocument): boolean => one.file?.name === file?.name;
  return same.find(isNamed) ?? all.find(isNamed) ?? same[0] ?? (all.length === 1 ? all[0] : undefined);
}

/** A decision goes only to a segment with the very texts that it was made on. */
function match(
  { rows, review }: ReviewState,
  { documents }: Decisions,
): { works: Map<ReviewRow, Work>; strays: number } {
  const byTexts = new Map<string, ReviewRow[]>();
  const textsOf = ({ source, mt }: { source: string; mt: string }): string => JSON.stringify([source, mt]);
  for (const row of rows) {
    const key = textsOf(row.segment);
    if (!byTexts.get(key)?.push(row)) byTexts.set(key, [row]);
  }
  const works = new Map<ReviewRow, Work>();
  let strays = 0;
  for (const saved of documents) {
    const document = documentFor(review.documents, saved);
    for (const decided of saved.segments) {
      const alike = (byTexts.get(textsOf(decided)) ?? []).filter((row) => row.document === document);
      const row =
        alike.find(({ segment }) => segment.index === decided.index) ?? (alike.length === 1 ? alike[0] : undefined);
      if (row && !works.has(row)) works.set(row, mergedWork(row.segment, row.work, workFrom(row.segment, decided)));
      else strays++;
    }
  }
  return { works, strays };
}

const overrules = ([{ segment, work }, merged]: [ReviewRow, Work]): boolean =>
  work.choices.some((choice, at) => choice !== null && choice !== merged.choices[at]) ||
  (work.typed.length > 0 && outputOf(segment, work) !== outputOf(segment, merged));

/** Adds a saved file's decisions to those on the page, as one step. Gives what to tell the reviewer. */
export function loadDecisions(state: ReviewState, name: string, json: string): string {
  let matched: ReturnType<typeof match>;
  try {
    const saved = migrateDecisions(JSON.parse(json));
    if (saved.format !== 'lacuna-decisions') throw new TypeError('Another format.');
    if (saved.version !== 2) return `${name} is from a newer release of Lacuna. Nothing was loaded.`;
    matched = match(state, saved as Decisions);
  } catch {
    return `${name} is not a file of decisions from a review page, or is damaged. Nothing was loaded.`;
  }
  const { works, strays } = matched;
  if (works.size === 0 && strays > 0) return `The decisions in ${name} are about other texts. Nothing was loaded.`;
  const overruled = [...works].filter((entry) => hasWork(entry[0].work) && overrules(entry)).length;
  state.change(`Loaded ${name}`, works);
  return [
    `Loaded the decisions of ${counted(works.size, 'segment')}.`,
    overruled > 0 ? `They replace yours in ${counted(overruled, 'segment')}, which Undo brings back.` : [],
    strays > 0 ? `Left out, as not on this page: ${counted(strays, 'segment')}.` : [],
  ]
    .flat()
    .join(' ');
}
