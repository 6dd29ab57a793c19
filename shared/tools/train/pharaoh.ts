import { InputError } from '../../base/errors.js';
import type { GivenLink } from './material.js';

/** Gold alignments write a link that is only possible with `p` or `?`. */
const LINK = /^(\d+)[-p?](\d+)$/;

const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** One line of Pharaoh links, `0-0 1-2`, checked against its sentences. `place` names the file and line for errors. */
export function parseLinks(line: string, source: string, target: string, place: string): GivenLink[] {
  const [sources, targets] = [countWords(source), countWords(target)];
  return (line.match(/\S+/g) ?? []).map((text) => {
    const [, i, j] = LINK.exec(text)?.map(Number) ?? [];
    if (i === undefined) throw new InputError(`${place}: "${text.slice(0, 20)}" is not a link such as 0-1.`);
    if (i < sources && j < targets) return [i, j];
    throw new InputError(
      `${place}: the link ${text} is outside sentences of ${sources} and ${targets} words. Links count from 0, source first, over the words between spaces.`,
    );
  });
}
