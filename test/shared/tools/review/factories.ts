import { fileURLToPath } from 'node:url';
import type { ReviewItem, ReviewSegment, Suggestion } from '../../../../shared/tools/review/review.js';

/** Puts `written` in place of the span, and is known by its last word. */
export const suggestion = (start: number, end: number, written: string): Suggestion => ({
  text: written.split(' ').at(-1) as string,
  edits: [{ start, end, text: written }],
});

export const item = (fields: Partial<ReviewItem> = {}): ReviewItem => ({
  kind: 'omission',
  start: 5,
  end: 7,
  severity: 'major',
  confidence: 0.9,
  finding: 'major omission: "发票" is missing',
  place: { start: 24, end: 24 },
  suggestions: [suggestion(24, 24, ' and invoice'), suggestion(24, 24, ' and receipt')],
  unplaced: [],
  recommended: true,
  ...fields,
});

export const segment = (index: number, fields: Partial<ReviewSegment> = {}): ReviewSegment => ({
  index,
  id: `s${index}`,
  line: index + 1,
  source: '请寄合同和发票。',
  mt: 'Please send the contract.',
  sourceLang: 'zh',
  targetLang: 'en',
  risk: 0.5,
  remarks: [],
  items: [item()],
  ...fields,
});

export const many = (count: number): ReviewSegment[] => Array.from({ length: count }, (_, index) => segment(index));

export const ARABIC = segment(1, {
  source: 'Acme sold <b>250</b> books.',
  mt: 'Acme باعت <b>520</b> كتابًا.',
  sourceLang: 'en',
  targetLang: 'ar',
  risk: 0.2,
  items: [
    item({
      kind: 'number',
      severity: 'critical',
      start: 13,
      end: 16,
      place: { start: 13, end: 16 },
      suggestions: [suggestion(13, 16, '250')],
    }),
  ],
});

/** Files that earlier releases wrote. Add to them, and never change one. */
export const fixture = (name: string): string => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
