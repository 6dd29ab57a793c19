// An option that is misspelt must be refused: left out in silence, `mod: 'suggest'` would edit the text.
import { closest } from 'fastest-levenshtein';
import * as z from 'zod';

/** Longer names are no slip of the hand, and are not worth repeating whole. */
const SHOWN_LENGTH = 60;

export function unknownOption(name: string, known: readonly string[]): string {
  const shown = name.slice(0, SHOWN_LENGTH);
  return `${JSON.stringify(shown)} is not an option. The nearest is "${closest(shown, [...known])}"`;
}

/** An object of these options and no others. */
export const strictOptions = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? unknownOption(issue.keys[0], Object.keys(shape)) : undefined,
  });
