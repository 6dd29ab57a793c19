import type { Finding, Segment } from '../../base/contract.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import type { UnitContent } from '../document.js';
import { inOrder } from '../mapped-text.js';
import type { TextBlock } from '../text-format.js';
import type { TextFile } from './text-file.js';

export interface PlacedUnit extends UnitContent {
  /** Edits of its text as splices of the file. */
  splices?(edits: readonly Splice[]): Splice[];
}

/** These formats have no place for notes, so the edits are all that changes. */
export const blockOf = ({ text }: TextFile, units: readonly PlacedUnit[], notices?: string[]): TextBlock => ({
  units: units.map(({ splices: _splices, ...unit }) => unit),
  notices,
  write: (revisions) =>
    applyEdits(
      text,
      inOrder(
        revisions.flatMap((revision, at) => (revision?.edits.length && units[at].splices?.(revision.edits)) || []),
      ),
    ),
});

/** A finding about a whole segment, which its file's structure shows. */
export const wholeFinding = (
  kind: Finding['kind'],
  severity: Finding['severity'],
  { source, mt }: Pick<Segment, 'source' | 'mt'>,
  confidence = 1,
): Finding => ({
  kind,
  start: 0,
  end: source.length,
  text: source,
  ...(mt ? { target: { start: 0, end: mt.length } } : { at: 0 }),
  severity,
  confidence,
  suggestions: [],
});
