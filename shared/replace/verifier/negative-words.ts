import type { Analysis, Token } from '../../language/language.js';
import { positions } from './comparison.js';

/** Words that may hold a negation: "impossible" for "not possible". */
const IMPLIED: Record<string, RegExp> = {
  en: /^(?:un(?!i[tvofq]|der)|in(?!t[eor]|cl|cr|v[eo]|fo|du|st|si)|im[pm](?!or|ro|le)|irr|ill|dis(?!t[ar]|cu|co[vu]|p[lu]|ea)|non)...|less(?:ly)?$|^(?:fail|lack|refus|den[yi]|ban(?:s|ned)?$|hardly|barely|only|yet|until|unless|rather|instead|free$|absen|avoid|prevent|forbid|prohibit|stop|ceas|little|few)/,
  fr: /^(?:in(?!t[eé]r|for|ves|st|du)|im[pm](?!or)|ir|il[l]|dés|mé[cf]).{4}|^(?:manqu|refus|interdi|ignor|absen|échou|évit|peu$|faute)/,
  de: /^un(?!ter|ser|d$)...|los(?:e[mnrs]?)?$|frei|^(?:kaum|fehl|verb[io]|weiger|erst$|statt|anstatt|wenig)/,
  zh: /[不没未无非否勿难缺禁免拒莫]|才|失败/,
  ar: /^(?:لا|ما|غير|عدم|دون|الا)$|^[يت]?(?:مستحيل|مجهول|رفض|فشل|منع|ممنوع|فتقر|جهل)/,
};

/** Words that plainly say "not" of what follows. */
const DENIAL = /^(?:fail|lack|refus|hardly|barely|manqu|kaum|fehl)|[缺难拒]/;

/** Cut off as a token, but as much a part of its word as "un" is. */
const PREFIX = 'non';

export const isImplied = ({ language }: Analysis, { norm, negation }: Token): boolean =>
  norm === PREFIX || (!negation && (IMPLIED[language.code]?.test(norm) ?? false));

export const isDenial = ({ norm }: Token): boolean => DENIAL.test(norm);

/** These only carry an earlier negation on. */
const NOR = /^(?:nor|ni|noch)$/;

export const negationsIn = ({ tokens }: Analysis): number[] =>
  positions(
    tokens,
    ({ negation, norm }, at) =>
      negation && norm !== PREFIX && !(NOR.test(norm) && tokens.slice(0, at).some((token) => token.negation)),
  );

/** "Few are convinced" says what 几乎没人信服 does, and has no room for a "not". */
export const nearNegations = ({ tokens }: Analysis): number =>
  positions(tokens, ({ norm }, at) =>
    norm === 'few'
      ? !/^(?:a|the|last|past|next|first)$/.test(tokens[at - 1]?.norm)
      : /^(?:hardly|barely|scarcely|rarely|seldom)$/.test(norm),
  ).length;

/** "Not only" negates nothing, but it is not "only" either. */
export function onlyDiffers(mt: Analysis, match: Analysis): boolean {
  const [theirs, own] = [mt, match].map(({ tokens }) => {
    const all = positions(tokens, ({ norm }) =>
      /^(?:only|just|merely|solely|simply|exclusively|seulement|nur)$/.test(norm),
    );
    const denied = all.filter((at) => /^(?:not|n't|pas|non|nicht)$/.test(tokens[at - 1]?.norm)).length;
    return { denied, plain: all.length - denied };
  });
  return own.denied > theirs.denied || (own.denied < theirs.denied && own.plain > theirs.plain);
}
