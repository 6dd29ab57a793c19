import { isFailure, type Outcome, type Result } from '../shared/base/contract.js';
import type { Unit } from '../shared/formats/document.js';
import { EXIT } from './exit.js';
import { counted, tell } from './terminal.js';

const SHOWN = 20;
/** An error that more rows than this have is told once. */
const REPEATED = 2;
const LABELS = {
  ok: 'ok',
  edited: 'edited',
  review: 'to review',
  retranslate: 'to translate again',
  failed: 'failed',
  untranslated: 'untranslated',
  locked: 'locked',
  approved: 'approved',
  adapted: 'adapted',
  key: 'with a key for a source',
};

/** Counts what a run did, and keeps its first errors and notices to show at the end. */
export class Tally {
  private readonly counts = new Map<string, number>();
  private readonly notices = new Map<string, number>();
  /** By message: how many rows failed with it, and where the first few are. */
  private readonly errors = new Map<string, { count: number; places: string[] }>();
  private total = 0;
  /** Set once a result shows that there is a translator. */
  private sent?: { segments: number; calls: number; characters: number };
  /** Why files could not be done. */
  readonly refusals: string[] = [];

  /** How many there were, in all and of each kind. */
  get segments(): Record<string, number> {
    return { total: this.total, ...Object.fromEntries(this.counts) };
  }

  add(name: string, unit: Pick<Unit, 'line' | 'skip'>, outcome: Outcome | undefined): void {
    const kind = !outcome ? (unit.skip ?? 'ok') : isFailure(outcome) ? 'failed' : outcome.verdict;
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
    this.total++;
    if (!outcome) return;
    if (!isFailure(outcome)) this.spend(outcome);
    if (!isFailure(outcome)) for (const notice of outcome.notices ?? []) this.notice(notice);
    else this.fail(outcome.error.message, `${name}, line ${unit.line}`);
  }

  private fail(message: string, place: string): void {
    if (!this.errors.has(message) && this.errors.size >= SHOWN) return;
    const { count, places } = this.errors.get(message) ?? { count: 0, places: [] };
    this.errors.set(message, { count: count + 1, places: [...places, place].slice(0, REPEATED) });
  }

  private spend({ signature, secondOpinion }: Result): void {
    if (!signature.includes('|translator:')) return;
    const { calls = 0, characters = 0 } = secondOpinion ?? {};
    this.sent ??= { segments: 0, calls: 0, characters: 0 };
    this.sent.segments += +(calls > 0);
    this.sent.calls += calls;
    this.sent.characters += characters;
  }

  private notice(text: string): void {
    if (this.notices.has(text) || this.notices.size < SHOWN) this.notices.set(text, (this.notices.get(text) ?? 0) + 1);
  }

  /** One file of several could not be done. */
  refuse(message: string): void {
    this.refusals.push(message);
    tell(`lacuna: ${message}`);
  }

  /** Shows the summary on standard error, and gives the exit status. */
  finish(): number {
    const failed = this.counts.get('failed') ?? 0;
    let untold = failed;
    for (const [message, { count, places }] of this.errors) {
      const where = count > REPEATED ? [`${places[0]} and ${counted(count - 1, 'more row')}`] : places;
      for (const place of where) tell(`lacuna: ${place}: ${message}`);
      untold -= count;
    }
    if (untold > 0) tell(`lacuna: and ${counted(untold, 'more failed row')}.`);
    for (const [notice, count] of this.notices) tell(`lacuna: ${notice} (${counted(count, 'segment')})`);
    if (this.sent) {
      const { segments, calls, characters } = this.sent;
      const share = `${counted(segments, 'segment')} (${((100 * segments) / this.total).toFixed(1)}%)`;
      tell(`The translator was sent ${share}: ${counted(calls, 'call')}, ${counted(characters, 'character')}.`);
    }
    const parts = Object.entries(LABELS).flatMap(([kind, label]) =>
      this.counts.has(kind) ? `${this.counts.get(kind)} ${label}` : [],
    );
    const unread = this.refusals.length > 0 ? ` ${counted(this.refusals.length, 'file')} could not be done.` : '';
    tell(`${counted(this.total, 'segment')}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.${unread}`);
    return this.refusals.length > 0 ? EXIT.refused : failed > 0 ? EXIT.rows : EXIT.ok;
  }
}
