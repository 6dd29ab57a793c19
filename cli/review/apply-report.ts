import type { Document, FormatName } from '../../shared/formats/document.js';
import type { ApplyOptions, Fate } from '../../shared/tools/review/apply.js';
import { EXIT } from '../exit.js';
import { counted, tell } from '../terminal.js';

const FATES: Record<Fate, string> = {
  written: 'written',
  typed: 'typed',
  noted: 'left to the translator',
  rejected: 'rejected',
  refused: 'not written',
};

const PLACES_SHOWN = 5;
const WITH_NOTES: FormatName[] = ['jsonl', 'xliff', 'tmx', 'po', 'xlsx'];

function warningFor(format: FormatName, notesColumn?: string): string | undefined {
  if (WITH_NOTES.includes(format)) return undefined;
  if (format !== 'csv' && format !== 'tsv')
    return 'This format has no place for notes, so those for the translator are only in the decisions file.';
  return notesColumn
    ? undefined
    : 'Notes for the translator are written only if the table has a column for them, or with --notes-column.';
}

/** Counts what became of the decisions, and says it on standard error. */
export class ApplyReport {
  private readonly fates: Fate[] = [];
  private readonly undecided: string[] = [];
  private readonly warnings = new Set<string>();

  constructor(private readonly flags: { notes: boolean; notesColumn?: string }) {}

  optionsFor({ name, format }: Document): ApplyOptions {
    const { notes, notesColumn } = this.flags;
    const warning = notes && warningFor(format, notesColumn);
    return {
      notes,
      onUndecided: ({ line }) => this.undecided.push(`${name}:${line}`),
      onDecision: (fate, { line }, refusal) => {
        this.fates.push(fate);
        if (refusal) tell(`lacuna: ${name}, line ${line}: an accepted edit is not written, because ${refusal}.`);
        if (warning && fate === 'noted') this.warnings.add(warning);
      },
    };
  }

  /** Gives the exit status. */
  finish(undecided: number, files?: number): number {
    const parts = Object.entries(FATES).flatMap(([fate, label]) => {
      const { length } = this.fates.filter((one) => one === fate);
      return length > 0 ? `${length} ${label}` : [];
    });
    const where = files === undefined ? '' : ` in ${counted(files, 'file')}`;
    tell(`${counted(this.fates.length, 'decision')}${where}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`);
    if (undecided > 0) {
      const places = this.undecided.slice(0, PLACES_SHOWN).join(', ');
      const shown = places && `, such as at ${places}`;
      tell(`${counted(undecided, 'finding')} left undecided and unchanged${shown}.`);
    }
    for (const warning of this.warnings) tell(warning);
    return this.fates.includes('refused') ? EXIT.rows : EXIT.ok;
  }
}
