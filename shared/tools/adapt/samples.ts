// Turns rows of machine and human translations into lessons.
import type { Span } from '../../base/contract.js';
import type { Analysis } from '../../language/language.js';
import { seededRandom } from '../../ml/random.js';
import type { Pair } from '../../alignment/pair.js';
import { type Reading, readFully } from '../../alignment/aligned-segment.js';
import { hashText } from '../../base/text/hash.js';
import { overlaps } from '../../base/text/spans.js';
import { triage } from '../../language/triage/triage.js';
import { damagedLesson } from './perturb.js';
import { inBatches } from './in-batches.js';
import type { Judgement, Lesson } from './sample.js';
import { omittedByReference } from './reference-labels.js';

export interface LessonRow {
  source: string;
  /** Absent in parallel text. */
  mt?: string;
  references?: readonly string[];
  alternatives?: readonly string[] | null;
  /** Whether a person found something missing, and which spans of the source. */
  hasOmission?: boolean;
  omissions?: readonly Span[];
  judgements?: readonly Judgement[];
}

export interface LessonOptions {
  /** How many spoiled copies to make of each human translation. */
  damaged: number;
  /** Whether to infer omissions from references where no person has marked them. */
  inferOmissions: boolean;
}

function ratedLabels(
  { tokens }: Analysis,
  { hasOmission, omissions }: LessonRow,
): Pick<Lesson, 'omitted' | 'lacks' | 'rated'> {
  const isLocated = !hasOmission || Boolean(omissions?.length);
  const omitted = Float32Array.from(tokens, (token) => +(omissions ?? []).some((span) => overlaps(span, token)));
  return { rated: true, lacks: +Boolean(hasOmission), omitted: isLocated && omissions ? omitted : undefined };
}

async function machineLesson(
  reading: Reading,
  row: LessonRow,
  references: Analysis[],
  { inferOmissions }: LessonOptions,
): Promise<Lesson> {
  const { pair, source } = reading;
  const readAll = (targets: readonly Analysis[]): Promise<Reading[]> =>
    Promise.all(targets.map((target) => readFully(pair, source, target)));
  const alternatives = await readAll((row.alternatives ?? []).map((text) => pair.target.analyse(text)));
  const lesson: Lesson = { reading, origin: 'machine', references, alternatives, judgements: row.judgements };
  if (row.hasOmission !== undefined) return { ...lesson, ...ratedLabels(source, row) };
  if (!inferOmissions || references.length === 0) return lesson;
  const omitted = omittedByReference(reading, await readAll(references));
  return { ...lesson, omitted, lacks: Math.max(0, ...omitted) };
}

/** `other` is an unrelated translation, from which words are borrowed. */
async function humanLessons(human: Reading, other: Analysis, { damaged }: LessonOptions): Promise<Lesson[]> {
  const random = seededRandom(hashText(human.source.text));
  const omitted = new Float32Array(human.source.tokens.length);
  const words = other.tokens.filter(({ content, name, kind }) => content && !name && kind === 'word');
  const copies = Array.from({ length: words.length > 0 ? damaged : 0 }, () =>
    damagedLesson(human, random, words[Math.floor(random() * words.length)]),
  );
  const sound: Lesson = { reading: human, origin: 'human', references: [], alternatives: [], omitted, lacks: 0 };
  return [sound, ...(await Promise.all(copies)).filter((lesson) => lesson !== undefined)];
}

/** Each source's first reference is a lesson once, however many engines translated it. */
export async function lessonsOf(pair: Pair, rows: readonly LessonRow[], options: LessonOptions): Promise<Lesson[]> {
  const bySource = new Map<string, LessonRow[]>();
  for (const row of rows) if (!bySource.get(row.source)?.push(row)) bySource.set(row.source, [row]);
  let previous: Analysis | undefined;
  const lessons = await inBatches([...bySource], async ([text, own]) => {
    const source = pair.source.analyse(text);
    const usable = (translation: string): Analysis[] =>
      [pair.target.analyse(translation)].filter((target) => !triage(source, target));
    const references = (own.find((row) => row.references?.length)?.references ?? []).flatMap(usable);
    const other = previous ?? references[0];
    previous = references[0] ?? previous;
    const human = references
      .slice(0, 1)
      .map(async (target) => humanLessons(await readFully(pair, source, target), other, options));
    const machine = own.flatMap((row) =>
      (row.mt === undefined ? [] : usable(row.mt)).map(async (target) =>
        machineLesson(await readFully(pair, source, target), row, references, options),
      ),
    );
    return (await Promise.all([...human, ...machine])).flat();
  });
  return lessons.flat();
}
