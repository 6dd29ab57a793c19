// What the reviewer has decided.
import { hashText } from '../../../base/text/hash.js';
import type { Decision, Decisions } from '../decisions.js';
import type { Item, Review, ReviewSegment, Suggestion } from '../review.js';
import { clash } from '../splices.js';
import { recall, remember } from './store.js';

/** A number is the suggestion that was accepted, and `noted` leaves a true finding to the translator. */
export type Choice = number | 'noted' | 'rejected' | null;

export const takenBy = (item: Item, choice: Choice): Suggestion | undefined =>
  typeof choice === 'number' ? item.suggestions[choice] : undefined;

function decisionOf(item: Item, choice: Choice): Decision {
  const { kind, start, end, finding, suggestions } = item;
  const taken = takenBy(item, choice);
  // Taking one suggestion says nothing against those listed after it.
  const declined = suggestions.slice(0, typeof choice === 'number' ? choice : undefined).map(({ text }) => text);
  const accepted = choice !== 'rejected';
  return { kind, start, end, finding, accepted, taken: taken && { text: taken.text, edits: taken.edits }, declined };
}

export class Choices {
  private readonly keys = new Map<ReviewSegment, string>();

  constructor(private readonly review: Review) {
    // A choice holds in a page that is made again, for as long as its segment offers the same things.
    for (const segment of review.segments.filter(({ items }) => items.length > 0)) {
      const { index, source, mt, items } = segment;
      const offered = items.map(({ kind, start, end, suggestions }) => [
        kind,
        start,
        end,
        suggestions.map(({ edits }) => edits),
      ]);
      const digest = hashText(JSON.stringify([source, mt, offered])).toString(36);
      this.keys.set(segment, `${review.file?.sha256.slice(0, 12) ?? 'pasted'}:${index}:${digest}`);
    }
  }

  /** One for each of its items. */
  of(segment: ReviewSegment): Choice[] {
    const key = this.keys.get(segment);
    const stored = key && recall(key);
    return stored ? JSON.parse(stored) : segment.items.map(() => null);
  }

  /** Returns how many other items were opened again, because they had changed the same words. */
  set(segment: ReviewSegment, item: Item, choice: Choice): number {
    const taken = takenBy(item, choice);
    let reopened = 0;
    const choices = this.of(segment).map((old, at) => {
      if (segment.items[at] === item) return choice;
      const rival = takenBy(segment.items[at], old);
      if (!taken || !rival || !clash(taken, rival)) return old;
      reopened++;
      return null;
    });
    remember(this.keys.get(segment) as string, JSON.stringify(choices));
    return reopened;
  }

  countIn(segments: readonly ReviewSegment[]): number {
    return segments.reduce((sum, segment) => sum + this.of(segment).filter((choice) => choice !== null).length, 0);
  }

  toDecisions(): Decisions {
    const segments = this.review.segments.flatMap((segment) => {
      const { index, source, mt, sourceLang, targetLang, items } = segment;
      const decisions = this.of(segment).flatMap((choice, at) =>
        choice === null ? [] : decisionOf(items[at], choice),
      );
      return decisions.length > 0 ? { index, source, mt, sourceLang, targetLang, decisions } : [];
    });
    return { format: 'lacuna-decisions', version: 1, file: this.review.file, segments };
  }
}
