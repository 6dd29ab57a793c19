import type { Severity } from '../../../base/contract.js';
import type { Item, ReviewSegment } from '../review.js';
import type { Choice, Choices } from './choices.js';
import { button, element, field, number, options } from './dom.js';
import { KINDS } from './kinds.js';

/** A segment, and those of its items that pass the filters. */
export interface Listed {
  segment: ReviewSegment;
  items: Item[];
}

const SHOWN: Record<string, { label: string; passes(choice: Choice, item: Item): boolean }> = {
  findings: { label: 'All findings', passes: () => true },
  recommended: { label: 'Recommended edits', passes: (_, { recommended }) => recommended },
  open: { label: 'Undecided', passes: (choice) => choice === null },
  accepted: { label: 'Accepted', passes: (choice) => typeof choice === 'number' },
  noted: { label: 'Left to the translator', passes: (choice) => choice === 'noted' },
  rejected: { label: 'Rejected', passes: (choice) => choice === 'rejected' },
  everything: { label: 'Every segment', passes: () => true },
};

const GRAVITY: Record<Severity, number> = { minor: 0, major: 1, critical: 2 };
const gravityOf = ({ items }: Listed): number => Math.max(-1, ...items.map(({ severity }) => GRAVITY[severity]));

const select = (labels: Record<string, string>): HTMLSelectElement =>
  element('select', {}, ...options(Object.entries(labels)));

/** A bar for each kind of finding, which is also the filter for that kind. */
function kindChart(items: readonly Item[], picked: Set<string>, onChange: () => void): HTMLElement {
  const counts = Object.entries(KINDS)
    .map(([kind, label]) => ({ kind, label, count: items.filter((item) => item.kind === kind).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const bars = counts.map(({ kind, label, count }) => {
    const bar = element('span', { class: 'bar' });
    bar.style.width = `${(100 * count) / counts[0].count}%`;
    const toggle = (): void => {
      if (!picked.delete(kind)) picked.add(kind);
      row.ariaPressed = String(picked.has(kind));
      onChange();
    };
    const row = button(
      { 'aria-pressed': false },
      toggle,
      element('span', {}, label),
      element('span', {}, bar),
      number(count),
    );
    return row;
  });
  return element('fieldset', { class: 'chart' }, element('legend', {}, 'Findings by kind'), ...bars);
}

/** `onChange` gets the new list. A decision does not filter again, so that nothing vanishes while it is read. */
export function createFilters(
  segments: readonly ReviewSegment[],
  choices: Choices,
  onChange: (listed: Listed[]) => void,
): { node: HTMLElement; list(): Listed[] } {
  const all = segments.flatMap(({ items }) => items);
  const kinds = new Set<string>();
  const show = select(Object.fromEntries(Object.entries(SHOWN).map(([value, { label }]) => [value, label])));
  const severity = select({ minor: 'Any', major: 'Major and critical', critical: 'Critical' });
  const order = select({ file: 'As in the file', risk: 'Riskiest first' });
  const search = element('input', { type: 'search', dir: 'auto' });
  if (all.length === 0) show.value = 'everything';

  function list(): Listed[] {
    const sought = search.value.trim().toLowerCase();
    const keepsClean = show.value === 'everything' && kinds.size === 0 && severity.value === 'minor';
    const listed = segments.flatMap((segment) => {
      if (sought && ![segment.source, segment.mt, segment.label].some((text) => text.toLowerCase().includes(sought)))
        return [];
      const chosen = choices.of(segment);
      const items = segment.items.filter(
        (item, at) =>
          SHOWN[show.value].passes(chosen[at], item) &&
          (kinds.size === 0 || kinds.has(item.kind)) &&
          GRAVITY[item.severity] >= GRAVITY[severity.value as Severity],
      );
      return items.length > 0 || keepsClean ? { segment, items } : [];
    });
    if (order.value === 'risk') listed.sort((a, b) => gravityOf(b) - gravityOf(a) || b.segment.risk - a.segment.risk);
    return listed;
  }

  const fields = element(
    'div',
    { class: 'fields' },
    field('Show', show),
    field('Severity', severity),
    field('Order', order),
    field('Search', search),
  );
  fields.addEventListener('input', () => onChange(list()));
  const chart = all.length > 0 && kindChart(all, kinds, () => onChange(list()));
  return { node: element('section', { class: 'filters', 'aria-label': 'Filters' }, chart, fields), list };
}
