// Where the trouble is: a bar for each kind, language or file, which is also the filter for it.
import { button, element, number } from './dom.js';
import type { ReviewRow } from './state.js';

export interface Facet {
  title: string;
  /** What a finding counts under. With no item, what its segment does, if anything. */
  valueOf(row: ReviewRow, item?: number): string | undefined;
  labelOf(value: string): string;
}

const PARTS = ['critical', 'major', 'minor', 'decided'] as const;
type Counts = Record<(typeof PARTS)[number], number>;

const totalOf = (counts: Counts): number => PARTS.reduce((sum, part) => sum + counts[part], 0);

function countBy({ valueOf: groupOf }: Facet, rows: readonly ReviewRow[]): Map<string, Counts> {
  const groups = new Map<string, Counts>();
  function countsOf(value: string | undefined): Counts | undefined {
    if (value && !groups.has(value)) groups.set(value, { critical: 0, major: 0, minor: 0, decided: 0 });
    return groups.get(value ?? '');
  }
  for (const row of rows) {
    countsOf(groupOf(row));
    for (const [at, { severity }] of row.segment.items.entries()) {
      const counts = countsOf(groupOf(row, at));
      if (counts) counts[row.work.choices[at] === null ? severity : 'decided']++;
    }
  }
  return groups;
}

export interface Chart {
  node: HTMLElement;
  size: number;
  /** Counts again. The bars keep their order, worst first, so that none moves under the pointer. */
  update(): void;
}

export function createChart(
  facet: Facet,
  rows: readonly ReviewRow[],
  isPicked: (value: string) => boolean,
  onPick: (value: string) => void,
): Chart {
  const groups = [...countBy(facet, rows)].sort(
    ([, a], [, b]) => b.critical - a.critical || b.major - a.major || totalOf(b) - totalOf(a),
  );
  const most = groups.reduce((widest, [, counts]) => Math.max(widest, totalOf(counts)), 1);
  const bars = groups.map(([value]) => {
    const [parts, figure] = [
      PARTS.map((part) => element('span', { class: part })),
      element('span', { class: 'count' }),
    ];
    const label = element('bdi', { title: facet.labelOf(value) }, facet.labelOf(value));
    const node = button({}, () => onPick(value), label, element('span', { class: 'bar' }, ...parts), figure);
    return { value, parts, figure, node };
  });
  function update(): void {
    const now = countBy(facet, rows);
    for (const { value, parts, figure, node } of bars) {
      const counts = now.get(value) as Counts;
      for (const [at, part] of PARTS.entries()) parts[at].style.width = `${(100 * counts[part]) / most}%`;
      const total = totalOf(counts);
      figure.replaceChildren(
        counts.decided > 0 ? `${number(total - counts.decided)} of ${number(total)}` : number(total),
      );
      node.title = PARTS.map((part) => `${number(counts[part])} ${part}`).join(', ');
      node.ariaPressed = String(isPicked(value));
    }
  }
  update();
  const list = element('div', {}, ...bars.map(({ node }) => node));
  return {
    node: element('fieldset', { class: 'chart' }, element('legend', {}, facet.title), list),
    size: bars.length,
    update,
  };
}
