import { isNear, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import { NEGATION_LIST } from './lists.js';

const NEGATIONS = wordSet(NEGATION_LIST);
/** لا سيما "especially", لا بد "must", لا يزال "still", غير أن "however". */
const IDIOMS: Record<string, ReadonlySet<string>> = {
  لا: wordSet('سيما بد يزال تزال ازال نزال يزالون زال زالت زلت شك'),
  غير: wordSet('ان ه ها هم هما ذلك'),
};
const ONLY = wordSet('فقط فحسب');
const EXCEPT = wordSet('الا سوي');
/** The verbs that ما negates often enough to outweigh its reading as "what". */
const AFTER_NEGATIVE_MA = wordSet('عاد عادت عدت كنت استطعت استطاع');

/** ما is mostly "what" or "which". It negates in ما من, and at the head of a statement before a few verbs. */
function isNegativeMa(sentence: readonly Token[], at: number): boolean {
  const before = sentence[at - 1];
  if (before && before.kind !== 'punctuation' && !/^[وف]$/.test(before.norm)) return false;
  if (sentence[sentence.length - 1].norm === '?') return false;
  const next = sentence[at + 1]?.norm;
  return (
    next === 'من' || AFTER_NEGATIVE_MA.has(next) || (next === 'كان' && /^ل$|^ينبغي$|^يجب$/.test(sentence[at + 2]?.norm))
  );
}

export function isNegation(sentence: readonly Token[], at: number): boolean {
  const { norm, text, tag } = sentence[at];
  if (norm === 'ما') return isNegativeMa(sentence, at);
  // With its hamza above it is أن لا; below, it is "except".
  if (norm === 'الا') return text[0] === 'أ' && at > 0 && /^[يتنا]/.test(sentence[at + 1]?.norm ?? '');
  if (!NEGATIONS.has(norm) || IDIOMS[norm]?.has(sentence[at + 1]?.norm)) return false;
  if (norm === 'غير') return tag !== 'VERB';
  // لا ... إلا is "only", and ليس ... فقط is "not only".
  return !(norm[0] === 'ل' && (isNear(sentence, at, 6, EXCEPT) || isNear(sentence, at, 3, ONLY)));
}
