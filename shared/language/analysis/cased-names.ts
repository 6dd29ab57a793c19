import { isCapitalised } from '../../base/text/normalise.js';
import type { Token } from '../language.js';

const REACH = 12;
const OPENERS = '":(-¿¡';

/** In running text some long word nearby is in lower case. In a title none is, and capitals mean nothing. */
function isRunningText(sentence: readonly Token[], at: number): boolean {
  const nearby = sentence.slice(Math.max(0, at - REACH), at + REACH);
  return nearby.some(({ kind, text }) => kind === 'word' && text.length > 3 && !isCapitalised(text));
}

/** A name by its tag, or by a capital that has no other reason. A common word needs the capital. */
export function isCasedName(sentence: readonly Token[], at: number, isCommonWord = false): boolean {
  const token = sentence[at];
  if (token.tag === 'PROPN') return !isCommonWord || (isCapitalised(token.text) && isRunningText(sentence, at));
  if (!token.content || !isCapitalised(token.text)) return false;
  const before = sentence[at - 1];
  if (!before || before.kind === 'markup' || OPENERS.includes(before.norm)) return false;
  return isRunningText(sentence, at);
}
