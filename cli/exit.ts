import { CommanderError } from 'commander';
import { LacunaError } from '../shared/base/errors.js';
import { systemCause } from '../shared/base/io/system-error.js';
import { tell } from './terminal.js';

export const EXIT = {
  ok: 0,
  /** The run finished, but a row failed or `check` met its `--fail-on`. */
  rows: 1,
  /** The run could not be done: a wrong option, an unreadable file, a full disk. */
  refused: 2,
  /** A fault in Lacuna (EX_SOFTWARE in sysexits.h). */
  bug: 70,
} as const;

/** Shows an error, in this one place, and gives the exit status. Only a fault of ours has a stack trace. */
export function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.refused;
  const { code, path } = (error ?? {}) as NodeJS.ErrnoException;
  // The reader, such as `head`, has all that it wants.
  if (code === 'EPIPE') return EXIT.ok;
  const cause = error instanceof LacunaError ? error.message : systemCause(error);
  if (cause) {
    tell(`lacuna: ${path ? `${path}: ` : ''}${cause}`);
    return EXIT.refused;
  }
  tell(`lacuna: unexpected error. Please report it.\n${error instanceof Error ? error.stack : String(error)}`);
  return EXIT.bug;
}

/** Exits on Ctrl-C in the ordinary way, so that an unfinished output is removed. For commands that yield often. */
export function exitOnSignals(): void {
  process.once('SIGHUP', () => process.exit(129));
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
}
