import type { Item, Review } from '../review.js';
import { type Choice, Choices } from './choices.js';
import { number } from './dom.js';
import { createFilters } from './filters.js';
import { announce, progressMeter, saveButton, showFrame } from './frame.js';
import { bindKeys, type Shortcut } from './keys.js';
import { SegmentList } from './list.js';

function shortcutsFor(list: SegmentList): Shortcut[] {
  const deciding = (choose: (item: Item, key: string) => Choice | undefined, step: number) => (key: string) => {
    if (!list.isInView) return list.move(0);
    const choice = list.current && choose(list.current, key);
    if (!list.current || choice === undefined) return;
    list.decide(list.current, choice);
    list.move(step);
  };
  const pick = ({ suggestions }: Item, key: string): Choice | undefined =>
    Number(key) <= suggestions.length ? Number(key) - 1 : undefined;
  // After picking a suggestion, accepting keeps that one.
  const accept = ({ suggestions }: Item): Choice =>
    typeof list.choice === 'number' ? list.choice : suggestions.length > 0 ? 0 : 'noted';
  return [
    { keys: 'j', label: 'next', run: () => list.move(1) },
    { keys: 'k', label: 'previous', run: () => list.move(-1) },
    { keys: 'a', label: 'accept', run: deciding(accept, 1) },
    { keys: '123', label: 'pick a suggestion', run: deciding(pick, 0) },
    { keys: 'n', label: 'note for the translator', run: deciding(() => 'noted', 1) },
    { keys: 'r', label: 'reject', run: deciding(() => 'rejected', 1) },
    { keys: 'u', label: 'undecide', run: deciding(() => null, 0) },
  ];
}

/** `above` is the form that pasted text came from. */
export function showReview(review: Review, above?: HTMLElement): void {
  const { file, segments } = review;
  const choices = new Choices(review);
  const total = segments.reduce((sum, { items }) => sum + items.length, 0);
  const progress = progressMeter('decided');
  let decided = 0;
  const count = (change: number): void => {
    decided += change;
    progress.set(decided, total);
  };
  const list = new SegmentList(choices, count);
  const filters = createFilters(segments, choices, (listed) => {
    list.show(listed);
    announce(`${number(listed.length)} of ${number(segments.length)} segments shown.`);
  });
  const save = saveButton('Save decisions', `${file?.name ?? 'pasted'}.decisions.json`, () => choices.toDecisions());
  showFrame(
    file?.name ?? 'Pasted text',
    [progress.node, save],
    above,
    filters.node,
    bindKeys(shortcutsFor(list)),
    list.node,
  );
  count(choices.countIn(segments));
  list.show(filters.list());
  announce(total === 0 ? 'Nothing was found, which is not to say that the translation is correct.' : '');
  if (total > 0) list.move(0);
  // Another tab has decided something.
  window.onstorage = () => {
    count(choices.countIn(segments) - decided);
    list.redraw();
  };
}
