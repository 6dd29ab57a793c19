// Gives a document's segments other files' translations of the same source, as their `alternatives`.
import { InputError, LimitError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { append } from '../base/text/groups.js';
import type { Document, Unit } from './document.js';
import { languageIn } from './languages.js';
import { readUnits } from './open.js';

type Entry = Pick<Unit['segment'], 'id' | 'mt' | 'targetLang'>;

/** Another translation of a document, held in memory. */
export interface AlternativeFile {
  name: string;
  /** By source. A file that has no sources holds all its lines under the empty one. */
  entries: Map<string, Entry[]>;
}

const keyOf = (source: unknown): string => (typeof source === 'string' ? source.trim().replace(/\s+/g, ' ') : '');

export async function readAlternative(document: Document): Promise<AlternativeFile> {
  const entries = new Map<string, Entry[]>();
  let characters = 0;
  for await (const { segment, error, line } of readUnits(document)) {
    const { id, source, mt, targetLang } = segment;
    if (error || typeof mt !== 'string')
      throw new InputError(`${document.name}, line ${line}: ${error ?? 'The row has no "mt".'}`);
    characters += keyOf(source).length + mt.length;
    if (characters > LIMITS.heldCharacters)
      throw new LimitError(`${document.name} is longer than the limit of ${LIMITS.heldCharacters} characters.`);
    append(entries, keyOf(source), { id, mt, targetLang });
  }
  return { name: document.name, entries };
}

const isSameLanguage = (a?: string | null, b?: string | null): boolean =>
  !a || !b || languageIn(String(a)) === languageIn(String(b));

/** Finds each unit's counterpart in turn. A source that repeats is told apart by its id, or else by its order. */
function pairer({ entries }: AlternativeFile): (unit: Unit) => Entry | undefined {
  const lines = entries.size === 1 ? entries.get('') : undefined;
  const seen = new Map<string, number>();
  return ({ index, segment: { id, source, targetLang } }) => {
    if (lines) return lines[index];
    const alike = entries.get(keyOf(source))?.filter((entry) => isSameLanguage(entry.targetLang, targetLang)) ?? [];
    if (alike.length <= 1) return alike[0];
    const key = `${targetLang} ${keyOf(source)}`;
    const turn = seen.get(key) ?? 0;
    seen.set(key, turn + 1);
    const named = alike.filter((entry) => id != null && entry.id === id);
    return named.length === 1 ? named[0] : (alike[turn] ?? alike[0]);
  };
}

function checkPaired({ name, entries }: AlternativeFile, document: Document, units: number): void {
  const lines = entries.size === 1 ? entries.get('')?.length : undefined;
  if (lines !== undefined && lines !== units)
    throw new InputError(`${name} has ${lines} lines and no sources, but ${document.name} has ${units} segments.`);
}

export function withAlternatives(document: Document, files: readonly AlternativeFile[]): Document {
  async function* blocks(): Document['blocks'] {
    const pairers = files.map(pairer);
    const used = new Set<number>();
    let units = 0;
    for await (const block of document.blocks) {
      for (const unit of block.units) {
        units++;
        const own = unit.segment.alternatives ?? [];
        const texts = pairers.flatMap((pair, at) => {
          const { mt } = pair(unit) ?? {};
          if (mt !== undefined) used.add(at);
          // An empty text keeps the later files' numbers true in an edit's origin.
          return mt !== undefined && mt.length <= LIMITS.segmentCharacters ? mt : '';
        });
        if (Array.isArray(own) && texts.some(Boolean)) unit.segment.alternatives = [...own, ...texts];
      }
      yield block;
    }
    for (const file of files) checkPaired(file, document, units);
    const unused = files.filter((_, at) => units > 0 && !used.has(at));
    const notices = unused.map(({ name }) => `${name} has none of the sources of ${document.name}.`);
    if (notices.length > 0) yield { units: [], notices, write: () => new Uint8Array() };
  }
  return { ...document, blocks: blocks() };
}
