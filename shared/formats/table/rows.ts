import type { Segment } from '../../base/contract.js';
import { applyEdits } from '../../base/text/spans.js';
import { changeNotes, type Revision, type UnitContent } from '../document.js';
import { lengthLimit } from '../length-limit.js';
import { type Columns, withRole } from './columns.js';
import type { ColumnRole } from './headers.js';

/** The unit in a row of a table. A row with no source has none. */
export function unitOfRow(cells: readonly string[], columns: Columns, line: number): UnitContent | undefined {
  const { headers } = columns;
  const [source = '', mt = ''] = [cells[columns.source], cells[columns.mt]];
  if (!(columns.source === -1 ? mt : source).trim()) return undefined;
  const all = (role: ColumnRole): string[] =>
    withRole(headers, role).flatMap((at) => (at !== columns.source && at !== columns.mt && cells[at]?.trim()) || []);
  const segment: Segment = {
    id: all('id')[0],
    source,
    mt,
    sourceLang: all('sourceLang')[0] ?? headers[columns.source]?.language,
    targetLang: all('targetLang')[0] ?? headers[columns.mt]?.language,
  };
  const [alternatives, references] = [
    all('alternative'),
    [...all('reference'), ...(headers[columns.mt]?.role === 'mt' ? all('target') : [])],
  ];
  if (alternatives.length > 0) segment.alternatives = alternatives;
  if (references.length > 0) segment.references = references;

  const unit: UnitContent = { line, segment };
  const status = all('status')[0] ?? '';
  if (!mt.trim()) unit.skip = 'untranslated';
  else if (/^locked$/i.test(status) || /^(?:true|yes|y|x|1|locked)$/i.test(all('locked')[0] ?? ''))
    unit.skip = 'locked';
  else if (/^(?:approved|final|signed.off)$/i.test(status)) unit.skip = 'approved';
  const tooLong = lengthLimit(all('maxLength')[0]);
  unit.refuse = (edits) => tooLong(applyEdits(mt, edits));
  return unit;
}

export const BETWEEN_NOTES = ' | ';

/** The text of a cell of notes after a revision. */
export function withNotes(text: string, revision: Revision | undefined): string {
  const held = text.trim() ? text.split(BETWEEN_NOTES) : [];
  const { added, removed } = changeNotes([revision], held, (note) => note);
  // A note may hold the separator itself.
  const missing = added.filter((note) => !text.includes(note));
  if (missing.length + removed.length === 0) return text;
  return [...held.filter((note) => !removed.includes(note)), ...missing].join(BETWEEN_NOTES);
}
