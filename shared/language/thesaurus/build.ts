import { StringTable } from '../../base/models/string-table.js';
import { ANTONYM, FULL_STRENGTH, SYNONYM, type ThesaurusData } from './thesaurus.js';

/** One piece of evidence about two stems, in either order. */
export interface Relation {
  a: string;
  b: string;
  kind: 'synonym' | 'related' | 'antonym';
  strength: number;
}

/** Each kind's combined strength. */
type Evidence = Record<Relation['kind'], number>;

const MAX_RELATED = 40;
const MAX_STEMS = 2 ** 16;
/** Weaker ties are mostly between rare senses of both words, and would double the file. */
const MIN_STRENGTH = 0.06;
const MIN_SYNONYMY = 0.12;

/** Pieces of evidence count as independent. */
const either = (a: number, b: number): number => a + b - a * b;

function gather(relations: Iterable<Relation>): Map<string, Map<string, Evidence>> {
  const graph = new Map<string, Map<string, Evidence>>();
  const join = (from: string, to: string, evidence: Evidence): void => {
    graph.set(from, (graph.get(from) ?? new Map()).set(to, evidence));
  };
  for (const { a, b, kind, strength } of relations) {
    if (a === b) continue;
    const evidence = graph.get(a)?.get(b) ?? { synonym: 0, related: 0, antonym: 0 };
    evidence[kind] = either(evidence[kind], strength);
    join(a, b, evidence);
    join(b, a, evidence);
  }
  return graph;
}

/** Pivoting relates opposites, which share contexts, so only a shared sense outweighs antonymy. */
function encode({ synonym, related, antonym }: Evidence): number | undefined {
  if (antonym > synonym) return ANTONYM;
  const strength = either(synonym, related);
  if (strength < MIN_STRENGTH) return undefined;
  return Math.round(strength * FULL_STRENGTH) | (synonym >= MIN_SYNONYMY ? SYNONYM : 0);
}

function entriesOf(neighbours: Map<string, Evidence>): { stem: string; code: number }[] {
  return [...neighbours]
    .flatMap(([stem, evidence]) => {
      const code = encode(evidence);
      return code === undefined ? [] : [{ stem, code }];
    })
    .sort((x, y) => (y.code & FULL_STRENGTH) - (x.code & FULL_STRENGTH))
    .filter(({ code }, rank) => rank < MAX_RELATED || code === ANTONYM);
}

export function buildThesaurus(relations: Iterable<Relation>): ThesaurusData {
  const lists = [...gather(relations)]
    .map(([stem, neighbours]) => ({ stem, entries: entriesOf(neighbours) }))
    .filter(({ entries }) => entries.length > 0);
  if (lists.length > MAX_STEMS) throw new RangeError(`A thesaurus holds ${MAX_STEMS} stems, not ${lists.length}.`);
  const stems = StringTable.of(lists.map(({ stem }) => stem));
  const offsets = new Uint32Array(lists.length + 1);
  for (const [id, { entries }] of lists.entries()) offsets[id + 1] = offsets[id] + entries.length;
  const entries = lists.flatMap((list) => list.entries);
  return {
    stems: stems.data,
    offsets,
    others: Uint16Array.from(entries, ({ stem }) => stems.id(stem)),
    codes: Uint8Array.from(entries, ({ code }) => code),
  };
}
