import { isCapitalised } from '../../../../base/text/normalise.js';
import type { GenderEvidence } from '../../../realise/train-usage.js';
import { GENDERS, type Gender, type Usage } from '../../../realise/usage.js';

/** A gender, and a case from 0 to 3: nominative, accusative, dative, genitive. */
export interface DeclensionCell {
  gender: Gender;
  grammaticalCase: number;
}

export const GENITIVE = 3;

const table = (rows: string): string[][] =>
  rows.split(', ').map((row) => row.split(' ').map((form) => form.replace('-', '')));

// A row for each of `GENDERS`, a column for each case.
const DEFINITE = table('der den dem des, die die der der, das das dem des, die die den der');
const STRONG = table('er en em es, e e er er, es es em es, e e en er');
const INDEFINITE = table('- en em es, e e er er, - - em es, e e en er');
const WEAK = table('e en en en, e e en en, e e en en, en en en en');

const CELLS = GENDERS.flatMap((gender) =>
  [0, 1, 2, 3].map((grammaticalCase): DeclensionCell => ({ gender, grammaticalCase })),
);
const CONTRACTED = new Map(
  Object.entries({ im: 'dem', am: 'dem', vom: 'dem', zum: 'dem', beim: 'dem', zur: 'der', ins: 'das' }),
);

const lookUp = (forms: string[][], { gender, grammaticalCase }: DeclensionCell): string =>
  forms[GENDERS.indexOf(gender)][grammaticalCase];

/** The determiner of the same kind for another cell; undefined if it is none that we decline, or has no such form. */
export function decline(determiner: string, cell: DeclensionCell): string | undefined {
  if (/^d(?:e[mnrs]|ie|as)$/.test(determiner)) return lookUp(DEFINITE, cell);
  const [, likeEin, likeDieser] =
    /^(?:([kmds]?ein|unser|ihr)|(dies|jed|welch)(?=e))(?:e[mnrs]?)?$/.exec(determiner) ?? [];
  if (cell.gender === 'p' && (likeEin === 'ein' || likeDieser === 'jed')) return undefined;
  return likeEin ? likeEin + lookUp(INDEFINITE, cell) : likeDieser && likeDieser + lookUp(STRONG, cell);
}

/** The cells that a determiner can stand in. */
export function cellsOf(written: string): DeclensionCell[] {
  const determiner = CONTRACTED.get(written) ?? written;
  return CELLS.filter(
    (cell) =>
      decline(determiner, cell) === determiner &&
      (written !== 'zur' || (cell.gender === 'f' && cell.grammaticalCase === 2)),
  );
}

export function adjectiveEnding(determiner: string, cell: DeclensionCell): string {
  return /^(?:[kmds]?ein|unser|ihr)$/.test(determiner) ? lookUp(STRONG, cell) : lookUp(WEAK, cell);
}

export const germanGenderEvidence: GenderEvidence = (words, at) => {
  if (!isCapitalised(words[at]) || words[at + 1] === '-') return undefined;
  const determiner = /^\p{Ll}+e[nrs]?$/u.test(words[at - 1]) && cellsOf(words[at - 1]).length === 0 ? at - 2 : at - 1;
  // After a comma, "der" and "die" are mostly relative pronouns.
  const cells = words[determiner - 1] === ',' ? [] : cellsOf(words[determiner]?.toLowerCase() ?? '');
  return cells.length > 0 ? cells.map(({ gender }) => gender) : undefined;
};

const ENDINGS: [RegExp, Gender][] = [
  [/(?:ung|heit|keit|schaft|ion|tät)en$/, 'p'],
  [/(?:.{4}ung|heit|keit|schaft|[st]ion|tät|[ae]nz)$/, 'f'],
  [/(?:ismus|ling)$/, 'm'],
  [/(?:lein|ium)$/, 'n'],
];
const SHORTEST_HEAD = 4;

/** A compound has the gender of its last part. */
export function genderOf(noun: string, usage: Usage): Gender | undefined {
  const word = noun.toLowerCase();
  let gender = usage.gender(word) ?? ENDINGS.find(([ending]) => ending.test(word))?.[1];
  for (let at = 3; !gender && at <= word.length - SHORTEST_HEAD; at++) gender = usage.gender(word.slice(at));
  return gender;
}
