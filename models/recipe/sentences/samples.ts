// What the sentence classifiers learn from: translations that are whole, and the same with sentences taken out or swapped.
import type { Span } from '../../../shared/base/contract.js';
import type { Model } from '../../../shared/base/models/model.js';
import { groupBy } from '../../../shared/base/text/groups.js';
import { hashText } from '../../../shared/base/text/hash.js';
import { type Random, seededRandom, shuffled } from '../../../shared/ml/random.js';
import { FOREIGN, readParallel } from '../corpora.js';
import { trainsGapTagger } from '../gaps/translations.js';
import { readSet, sampleRows } from '../sets.js';
import { withoutClause, withoutSentence } from './deletions.js';

interface Translation {
  /** Rows of one document follow one another. */
  doc: string;
  sourceLang: string;
  targetLang: string;
  source: string;
  mt: string;
}

export interface SentenceSample extends Translation {
  set: string;
  version:
    | 'single'
    | 'whole'
    | 'unstopped'
    | 'joined'
    | 'added'
    | 'dropped'
    | 'shortened'
    | 'cut'
    | 'shifted'
    | 'machine';
  /** The source text that lost its translation, or some of it. */
  lost?: Span;
}

/** How many runs of rows a set gives, without the encoder and with it. */
type Counts = [plain: number, encoded: number];

const HUMAN: Record<string, Counts> = {
  'ntrex-en-xx': [0, 360],
  'ui-en-xx': [500, 260],
  'wmt24-en-de': [300, 14],
  'wmt24-en-zh': [300, 14],
  'wmt24-en-es': [0, 12],
  'wmt24-en-ja': [0, 25],
  'wmt24-en-ru': [0, 12],
  'wmt18-en-zh': [300, 14],
  'wmt22-zh-en': [250, 14],
  'wmt14-de-en': [400, 14],
  'wmt14-fr-en': [300, 14],
  'flores-ar-en': [300, 14],
};
/** Their human translations are read in both directions. */
const REVERSIBLE = ['wmt14-de-en', 'wmt14-fr-en', 'flores-ar-en'];
/** Engines' output that raters found complete. */
const MACHINE: Record<string, Counts> = {
  'esa-wmt24-en-zh': [900, 55],
  'esa-wmt24-en-cs': [0, 55],
  'esa-wmt24-en-hi': [0, 55],
  'esa-wmt24-en-ja': [0, 55],
  'mqm-wmt21-zh-en': [500, 25],
  'biomqm-de-en': [300, 15],
  'biomqm-fr-en': [300, 15],
};
/** The best engines' paragraphs, and the long ones' references, taken to be complete. They merge and split sentences. */
const PARAGRAPHS: Record<string, Counts> = {
  'wmt24-en-de': [450, 0],
  'wmt24-en-zh': [450, 0],
  'wmt24-en-es': [0, 140],
  'wmt24-en-ja': [0, 190],
  'wmt24-en-ru': [0, 150],
};
const BEST_ENGINES = ['Claude-3.5', 'GPT-4', 'Gemini-1.5-Pro', 'ONLINE-B'];
const USUAL_LENGTH = Math.log(1.5);
/** Raters scored these rows at least so high, where they gave scores. */
const GOOD_SCORE = 70;
const EVERYDAY: Counts = [600, 50];
const LONGEST_PART = 400;
const FINAL_STOP = /[.!?。！？।]$/;

const reversed = (row: Translation): Translation => ({
  ...row,
  source: row.mt,
  mt: row.source,
  sourceLang: row.targetLang,
  targetLang: row.sourceLang,
});

function versionsOf(set: string, run: readonly Translation[], random: Random): SentenceSample[] {
  const [first, second, third] = run;
  const singles: SentenceSample[] = run.map((row) => ({ ...row, set, version: 'single' }));
  const swapped = [
    { ...first, mt: second.mt },
    { ...third, mt: second.mt },
  ].filter(({ source }) => source !== second.source);
  const shifted = swapped.map((row): SentenceSample => ({ ...row, set, version: 'shifted' }));
  // Labels have no stop, so they would run into one sentence.
  if (run.some(({ source }) => source.length < 30 && !FINAL_STOP.test(source))) return [...singles, ...shifted];

  const parts = random() < 0.35 ? [first, second] : run;
  const joined = (rows: readonly Translation[], side: 'source' | 'mt'): string =>
    rows.map((row) => row[side]).join(' ');
  const whole = { ...first, set, source: joined(parts, 'source'), mt: joined(parts, 'mt') };
  const spanOf = (k: number): Span => {
    const end = joined(parts.slice(0, k + 1), 'source').length;
    return { start: end - parts[k].source.length, end };
  };
  const at = Math.floor(random() * parts.length);
  const last = parts[parts.length - 1];
  const cut = (row: Translation): string =>
    [...row.mt].slice(0, -Math.ceil([...last.mt].length * (0.3 + 0.4 * random()))).join('');
  const harmless: SentenceSample[] = [
    { ...whole, version: 'unstopped', mt: whole.mt.replace(FINAL_STOP, '') },
    {
      ...whole,
      version: 'joined',
      mt: joined([{ ...first, mt: first.mt.replace(FINAL_STOP, ',') }, ...parts.slice(1)], 'mt'),
    },
    { ...whole, version: 'added', source: first.source, mt: joined([first, second], 'mt') },
  ];
  const shortened = run.flatMap((row): SentenceSample | [] => {
    const mt = withoutClause(row.mt, random);
    return mt ? { ...row, set, version: 'shortened', mt } : [];
  });
  return [
    ...singles,
    ...shifted,
    ...shortened.slice(0, 1),
    { ...whole, version: 'whole' },
    shuffled(harmless, random)[0],
    { ...whole, version: 'dropped', mt: joined(parts.toSpliced(at, 1), 'mt'), lost: spanOf(at) },
    random() < 0.7
      ? { ...whole, version: 'cut', mt: cut(whole), lost: spanOf(parts.length - 1) }
      : { ...last, set, version: 'cut', mt: cut(last), lost: { start: 0, end: last.source.length } },
  ];
}

function samplesOf(set: string, rows: readonly Translation[], count: number, isReversible: boolean): SentenceSample[] {
  const random = seededRandom(hashText(set));
  const usable = rows.filter(({ source, mt }) => mt && source !== mt && source.length < LONGEST_PART);
  const runs = [...groupBy(usable, ({ doc, targetLang }) => `${doc} ${targetLang}`).values()].flatMap((own) =>
    own.flatMap((_, k) => (k % 3 === 2 ? [own.slice(k - 2, k + 1)] : [])),
  );
  return shuffled(runs, random)
    .slice(0, count)
    .flatMap((run, k) => versionsOf(set, isReversible && k % 2 === 1 ? run.map(reversed) : run, random));
}

export async function readSentenceSamples(model: Model, withEncoder: boolean): Promise<SentenceSample[]> {
  const countOf = (counts: Counts): number => counts[Number(withEncoder)];
  const isUsable = ({ sourceLang, targetLang }: Translation): boolean =>
    withEncoder || FOREIGN.some((code) => code === sourceLang || code === targetLang);
  const samples: SentenceSample[][] = [];
  for (const [set, counts] of Object.entries(HUMAN).filter(([, counts]) => countOf(counts) > 0)) {
    const rows = (await readSet(set, 'fit')).filter((row) => isUsable(row) && !trainsGapTagger(row));
    const human = new Map(rows.map((row) => [`${row.targetLang} ${row.source}`, { ...row, mt: row.references[0] }]));
    samples.push(samplesOf(set, [...human.values()], countOf(counts), REVERSIBLE.includes(set)));
  }
  for (const [set, counts] of Object.entries(MACHINE).filter(([, counts]) => countOf(counts) > 0)) {
    const rows = (await readSet(set, 'fit')).filter(
      ({ hasOmission, score = GOOD_SCORE }) => !hasOmission && score >= GOOD_SCORE,
    );
    samples.push(sampleRows(rows, countOf(counts)).map((row) => ({ ...row, set, version: 'machine' })));
  }
  for (const [set, counts] of Object.entries(PARAGRAPHS).filter(([, counts]) => countOf(counts) > 0)) {
    // A row much longer than its reference has a note or a refusal, and one much shorter has lost something.
    const rows = (await readSet(set, 'fit')).filter(
      ({ system, mt, references: [human] }) =>
        BEST_ENGINES.includes(system) && Math.abs(Math.log(mt.length / human.length)) < USUAL_LENGTH,
    );
    const random = seededRandom(hashText(set));
    const machine = sampleRows(rows, countOf(counts));
    const long = machine.filter(({ source }) => source.length >= LONGEST_PART);
    const human = new Map(long.map((row) => [row.source, { ...row, mt: row.references[0] }]));
    for (const row of [...machine, ...human.values()]) {
      const dropped = await withoutSentence(model, row, random);
      samples.push([{ ...row, set, version: machine.includes(row) ? 'machine' : 'whole' }]);
      if (dropped) samples.push([{ ...row, ...dropped, set, version: 'dropped' }]);
    }
  }
  for (const code of FOREIGN) {
    const rows = shuffled(await readParallel(code, ['tatoeba']), seededRandom(1)).map(
      ([source, mt], k): Translation => ({
        doc: `${Math.floor(k / 3)}`,
        sourceLang: code,
        targetLang: 'en',
        source,
        mt,
      }),
    );
    samples.push(samplesOf('tatoeba', rows, countOf(EVERYDAY), true));
  }
  return samples.flat();
}
