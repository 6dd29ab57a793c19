// Parsers of options' values, for commander.
import { InvalidArgumentError } from 'commander';
import { unknownOption } from '../shared/base/options.js';

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

export function parseShare(text: string): number {
  const share = text.trim() ? Number(text) : Number.NaN;
  if (share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError('Give a number between 0 and 1.');
}

/** For names with commas between them. The option may be repeated too. */
export const parseAmong =
  (known: readonly string[]) =>
  (text: string, earlier: string[] = []): string[] => {
    const names = text.split(',').map((name) => name.trim());
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) throw new InvalidArgumentError(`${unknownOption(unknown, known)}.`);
    return [...earlier, ...names];
  };
