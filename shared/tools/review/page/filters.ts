import type { Severity } from '../../../base/contract.js';
import type { ReviewItem } from '../review.js';
import { searchable, searchFor } from '../search.js';
import { type Choice, outputOf, type Work } from '../work.js';
import { createChart, type Facet } from './chart.js';
import { element, field, options } from './dom.js';
import { KINDS, languageName } from './names.js';
import type { ReviewRow, ReviewState } from './state.js';
import { recallJson, tabStore } from './store.js';

/** A segment, and those of its findings that pass the filters. */
export interface Listed {
  row: ReviewRow;
  items: number[];
}

interface Shown {
  label: string;
  passes(choice: Choice, item: ReviewItem, note: string): boolean;
  /** Whether a segment is listed though none of its findings is. */
  keeps?(row: ReviewRow): boolean;
}

const needsAttention = ({ segment, work: { typed, note, draft } }: ReviewRow): boolean =>
  segment.failed || typed.length > 0 || note !== '' || draft !== undefined;

const SHOWN: Record<string, Shown> = {
  findings: { label: 'All findings', passes: () => true, keeps: needsAttention },
  recommended: { label: 'Recommended edits', passes: (_, { recommended }) => recommended },
  open: { label: 'Undecided', passes: (choice) => choice === null },
  accepted: { label: 'Accepted', passes: (choice) => typeof choice === 'number' },
  typed: { label: 'Typed', passes: (choice) => choice === 'corrected', keeps: ({ work }) => work.typed.length > 0 },
  noted: {
    label: 'With a note',
    passes: (choice, _, note) => choice === 'noted' || note !== '',
    keeps: ({ work }) => work.note !== '',
  },
  rejected: { label: 'Rejected', passes: (choice) => choice === 'rejected' },
  everything: { label: 'Every segment', passes: () => true, keeps: () => true },
};

const FACETS = {
  files: { title: 'Undecided, by file', valueOf: ({ document }) => document.file?.name, labelOf: String },
  languages: { title: 'Undecided, by language', valueOf: ({ segment }) => segment.targetLang, labelOf: languageName },
  kinds: {
    title: 'Undecided, by kind',
    valueOf: ({ segment }, item) => segment.items[item ?? -1]?.kind,
    labelOf: (kind) => KINDS[kind as ReviewItem['kind']],
  },
} satisfies Record<string, Facet>;
const FACET_NAMES = Object.keys(FACETS) as (keyof typeof FACETS)[];

type Settings = Record<'show' | 'severity' | 'order' | 'search', string> & Record<keyof typeof FACETS, string[]>;

const GRAVITY: Record<Severity, number> = { minor: 0, major: 1, critical: 2 };
const gravityOf = ({ row, items }: Listed): number =>
  items.reduce((worst, at) => Math.max(worst, GRAVITY[row.segment.items[at].severity]), -1);

/** Work is never changed in place, so it is a key to its segment's text as it stands. */
const searchables = new WeakMap<Work, string>();

function searchableOf({ segment, work }: ReviewRow): string {
  if (!searchables.has(work)) {
    const { id = '', source, mt, items } = segment;
    const offered = items.flatMap(({ suggestions, unplaced }) => [
      ...suggestions.flatMap(({ text, edits }) => [text, ...edits.map((edit) => edit.text)]),
      ...unplaced,
    ]);
    const texts = [id, source, mt, outputOf(segment, work), ...offered, ...work.notes, work.note];
    searchables.set(work, searchable([...new Set(texts)].filter(Boolean)));
  }
  return searchables.get(work) as string;
}

function filter(rows: readonly ReviewRow[], settings: Settings): Listed[] {
  const { passes, keeps } = SHOWN[settings.show];
  const sought = settings.search.trim() ? searchFor(settings.search) : undefined;
  const least = GRAVITY[settings.severity as Severity];
  const picked = FACET_NAMES.filter((name) => settings[name].length > 0);
  const isPicked = (row: ReviewRow, item?: number): boolean =>
    picked.every((name) => settings[name].includes(FACETS[name].valueOf(row, item) ?? ''));
  const listed = rows.flatMap((row) => {
    const { segment, work } = row;
    const items = segment.items.flatMap((item, at) =>
      passes(work.choices[at], item, work.notes[at]) && GRAVITY[item.severity] >= least && isPicked(row, at) ? at : [],
    );
    const isListed = items.length > 0 || (least === 0 && keeps?.(row) && isPicked(row));
    return isListed && (!sought || sought.test(searchableOf(row))) ? { row, items } : [];
  });
  if (settings.order === 'risk')
    listed.sort((a, b) => gravityOf(b) - gravityOf(a) || b.row.segment.risk - a.row.segment.risk);
  return listed;
}

const select = (labels: Record<string, string>): HTMLSelectElement =>
  element('select', {}, ...options(Object.entries(labels)));

export interface Filters {
  node: HTMLElement;
  list(): Listed[];
  /** Lets every segment through. */
  clear(): void;
}

/** A decision does not filter again, so that nothing vanishes while it is read. `onEnter` hears the search box's. */
export function createFilters(state: ReviewState, onChange: () => void, onEnter: () => void): Filters {
  const key = `filters:${state.id}`;
  const unfiltered = { severity: 'minor', search: '', files: [], languages: [], kinds: [] };
  const settings: Settings = recallJson(tabStore, key) ?? {
    ...unfiltered,
    show: state.total > 0 ? 'findings' : 'everything',
    order: 'file',
  };
  const controls = {
    show: select(Object.fromEntries(Object.entries(SHOWN).map(([value, { label }]) => [value, label]))),
    severity: select({ minor: 'Any', major: 'Major and critical', critical: 'Critical' }),
    order: select({ file: 'As in the file', risk: 'Riskiest first' }),
    search: element('input', { type: 'search', dir: 'auto' }),
  };
  const names = Object.keys(controls) as (keyof typeof controls)[];
  const charts = FACET_NAMES.flatMap((name) => {
    const isPicked = (value: string): boolean => settings[name].includes(value);
    const chart = createChart(FACETS[name], state.rows, isPicked, (value) => {
      change({ [name]: isPicked(value) ? settings[name].filter((one) => one !== value) : [...settings[name], value] });
      updateCharts();
    });
    return chart.size > (name === 'kinds' ? 0 : 1) ? chart : [];
  });

  function updateCharts(): void {
    for (const chart of charts) chart.update();
  }
  function showSettings(): void {
    for (const name of names) controls[name].value = settings[name];
  }
  function change(changed: Partial<Settings>): void {
    tabStore.remember(key, JSON.stringify(Object.assign(settings, changed)));
    onChange();
  }

  showSettings();
  for (const name of names) controls[name].addEventListener('input', () => change({ [name]: controls[name].value }));
  controls.search.addEventListener('keydown', (event) => event.key === 'Enter' && !event.isComposing && onEnter());
  let timer: number | undefined;
  state.onChange(() => {
    clearTimeout(timer);
    timer = window.setTimeout(updateCharts, 300);
  });
  const { show, severity, order, search } = controls;
  const fields = [field('Show', show), field('Severity', severity), field('Order', order), field('Search', search)];
  return {
    node: element(
      'section',
      { class: 'filters', 'aria-label': 'Filters' },
      ...charts.map(({ node }) => node),
      element('div', { class: 'fields' }, ...fields),
    ),
    list: () => filter(state.rows, settings),
    clear() {
      change({ ...unfiltered, show: 'everything' });
      showSettings();
      updateCharts();
    },
  };
}
