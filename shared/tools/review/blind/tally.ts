import { InputError } from '../../../base/errors.js';
import { markdownTable, percent } from '../../evaluate/markdown.js';
import type { Estimate } from '../../metrics/bootstrap.js';
import { type Agreement, agreementOf, signTest, wilson } from './statistics.js';
import type { Answers, Key } from './study.js';

const RATINGS = ['better', 'same', 'worse'] as const;
/** Of the edited side. */
type Rating = (typeof RATINGS)[number];

interface Shares extends Record<Rating, Estimate> {
  label: string;
  segments: number;
  answers: number;
  /** The sign test of segments mostly rated better against those mostly rated worse. */
  p: number;
}

interface BlindTally {
  overall: Shares;
  languages: Shares[];
  judges: Shares[];
  agreement?: Agreement;
}

export interface NamedAnswers extends Answers {
  /** Its file, for messages. */
  name: string;
}

const count = (ratings: readonly Rating[], rating: Rating): number => ratings.filter((one) => one === rating).length;

/** Judges of one segment are not independent, so each segment counts once, split by its ratings. */
function sharesOf(label: string, all: readonly Rating[][]): Shares | undefined {
  const rated = all.filter((ratings) => ratings.length > 0);
  if (rated.length === 0) return undefined;
  const [better, same, worse] = RATINGS.map((rating) => {
    const sum = rated.reduce((total, ratings) => total + count(ratings, rating) / ratings.length, 0);
    return wilson(sum / rated.length, rated.length);
  });
  const leads = rated.map((ratings) => count(ratings, 'better') - count(ratings, 'worse'));
  const p = signTest(leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead < 0).length);
  return { label, segments: rated.length, answers: rated.flat().length, better, same, worse, p };
}

function check(key: Key, files: readonly NamedAnswers[]): void {
  for (const file of files) {
    if (file.study !== key.study || file.answers.length !== key.pairs.length)
      throw new InputError(`${file.name} answers another comparison than this key's.`);
    const first = files.find(({ judge }) => judge.toLowerCase() === file.judge.toLowerCase());
    if (first && first !== file)
      throw new InputError(`${first.name} and ${file.name} are both by ${file.judge}. Give one file for each judge.`);
  }
}

export function tallyAnswers(key: Key, files: readonly NamedAnswers[]): BlindTally {
  check(key, files);
  const ratingsBy = (judges: readonly Answers[]): Rating[][] =>
    key.pairs.map(({ edited }, at) =>
      judges.flatMap(({ answers: { [at]: answer } }) =>
        answer === null ? [] : answer === 'same' ? answer : answer === edited ? 'better' : 'worse',
      ),
    );
  const ratings = ratingsBy(files);
  const overall = sharesOf('All', ratings);
  if (!overall) throw new InputError('The judges have not answered anything.');
  const ofLanguages = (languages: string): Rating[][] =>
    ratings.filter((_, at) => key.pairs[at].languages === languages);
  const names = [...new Set(key.pairs.map(({ languages }) => languages))].sort();
  return {
    overall,
    languages: names.flatMap((languages) => sharesOf(languages, ofLanguages(languages)) ?? []),
    judges: files.flatMap((file) => sharesOf(file.judge, ratingsBy([file])) ?? []),
    agreement: agreementOf(ratings),
  };
}

function describeAgreement(agreement: Agreement | undefined): string {
  if (!agreement) return 'Agreement is not known: no segment has two answers.';
  const { segments, observed, alpha } = agreement;
  const beyondChance = alpha === undefined ? 'is undefined, as no answer differs' : alpha.toFixed(2);
  return `Agreement ${percent(observed)}, Krippendorff's alpha ${beyondChance}. Segments with two answers or more: ${segments}.`;
}

export function formatTally({ overall, languages, judges, agreement }: BlindTally): string {
  const interval = ({ value, low, high }: Estimate): string =>
    `${percent(value)} (${Math.round(100 * low)}-${Math.round(100 * high)})`;
  const rows = [overall, ...[languages, judges].flatMap((group) => (group.length > 1 ? group : []))].map((shares) => [
    shares.label.replace(/[\p{C}|]/gu, ' '),
    String(shares.segments),
    String(shares.answers),
    ...RATINGS.map((rating) => interval(shares[rating])),
    shares.p < 0.001 ? '<0.001' : shares.p.toFixed(3),
  ]);
  const table = markdownTable(['Edited is', 'Segments', 'Answers', 'Better', 'Same', 'Worse', 'p'], rows);
  return `${table.trimEnd()}\n\n${describeAgreement(agreement)}\n`;
}
