// The encoder's speed and size: `node dist/bench/encoder.js --data FOLDER`. Given the path of a Python that has torch and transformers,
// how well its pieces and vectors agree with theirs.
import { execFileSync } from 'node:child_process';
import { ARGUMENTS } from '../models/recipe/arguments.js';
import { readSet, sampleRows } from '../models/recipe/sets.js';
import { openEncoder } from '../shared/alignment/encoder/encoder.js';
import { ENCODER_KIND, type EncoderData, encoderFolder, readEncoderFiles } from '../shared/alignment/encoder/file.js';
import { openNetwork } from '../shared/alignment/encoder/network.js';
import { pieceTokenizer } from '../shared/alignment/encoder/pieces.js';
import { MINILM } from '../shared/alignment/encoder/pull.js';
import { WINDOW } from '../shared/alignment/encoder/windows.js';
import { unpack } from '../shared/base/models/container.js';
import { createEditor } from '../shared/index.js';
import { dot, normalised } from '../shared/ml/vectors/vector.js';
import { percent } from '../shared/tools/evaluate/markdown.js';

const SETS = ['wmt17-zh-en', 'flores-ar-en', 'wmt14-fr-en', 'wmt14-de-en'];
const ROWS = 100;
const EMBEDDED = 80;
const OTHER_SCRIPTS = [
  'Старый корабль вернулся в порт «Владивосток» вчера в 19:30.',
  '私は昨日、東京でｶﾞｲﾄﾞﾌﾞｯｸを買いました～',
  '¿Cuánto cuesta la ﬁesta de mañana…? 😀',
  '어제 서울에서 책을 샀습니다.',
  'मैंने कल दिल्ली में एक किताब ख़रीदी।',
  'เมื่อวานฉันทำงานที่กรุงเทพ',
];

const files = readEncoderFiles(encoderFolder());
const bytes = files.lower.length + (files.upper?.length ?? 0);
const bySet = await Promise.all(SETS.map(async (set) => sampleRows(await readSet(set, 'check'), ROWS + 1)));

async function timed<Value>(work: () => Promise<Value>): Promise<[Value, cpu: number, wall: number]> {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  const value = await work();
  const { user, system } = process.cpuUsage(usage);
  return [value, (user + system) / 1e6, (performance.now() - start) / 1e3];
}

async function speed(): Promise<void> {
  const before = process.memoryUsage.rss() - bytes;
  const [encoder, loading] = await timed(() => openEncoder(files, encoderFolder()));
  const memory = process.memoryUsage.rss() - before;
  console.log(
    `${Math.round(bytes / 1e6)} MB on disk, ${Math.round(memory / 1e6)} MB in memory, loaded in ${loading.toFixed(1)} CPU s.`,
  );
  const editor = createEditor({ encoder });
  await editor.editBatch(bySet.map(([first]) => first));
  const rows = bySet.flatMap((set) => set.slice(1));
  const [, cpu, wall] = await timed(() => editor.editBatch(rows));
  console.log(
    `Edits ${Math.round(rows.length / cpu)} segments a CPU second, and ${Math.round(rows.length / wall)} a second.`,
  );
}

async function agreement(python: string): Promise<void> {
  const data = unpack<EncoderData>(ENCODER_KIND, files.lower, 'The encoder');
  const [piecesOf, network] = [pieceTokenizer(data.pieces), await openNetwork(data)];
  const mixed = bySet[0].flatMap((_, k) => bySet.flatMap((set) => [set[k].source, set[k].mt]));
  const texts = [...OTHER_SCRIPTS, ...mixed].filter((text) => piecesOf(text).length <= WINDOW - 2);
  const args = ['bench/encoder_reference.py', MINILM.repository, `${MINILM.wordLayers}`, `${EMBEDDED}`];
  const reference: { ids: number[]; ends: number[]; states?: number[][] }[] = JSON.parse(
    execFileSync(python, args, { input: JSON.stringify(texts), encoding: 'utf8', maxBuffer: 1e9 }),
  );
  const cosines: number[] = [];
  let [sameIds, sameEnds] = [0, 0];
  for (const [at, { ids, ends, states = [] }] of reference.entries()) {
    const pieces = piecesOf(texts[at]);
    // Python counts code points, and gives a lone word-start mark the character that follows it.
    const isAt = pieces.every(({ start, end }, k) => start === end || [...texts[at].slice(0, end)].length === ends[k]);
    if (`${pieces.map(({ id }) => id)}` === `${ids}`) [sameIds, sameEnds] = [sameIds + 1, sameEnds + +isAt];
    else console.log(`Cut otherwise: ${texts[at]}`);
    const [ours] = states.length > 0 ? await network([ids]) : [];
    states.forEach((state, k) => {
      const own = normalised(ours.slice((k + 1) * data.dimensions, (k + 2) * data.dimensions));
      cosines.push(dot(normalised(Float32Array.from(state)), own, 0));
    });
  }
  const mean = cosines.reduce((a, b) => a + b) / cosines.length;
  console.log(
    `Of ${texts.length} texts, ${percent(sameIds / texts.length)} have the same pieces, and ${percent(sameEnds / texts.length)} the same offsets too.`,
  );
  console.log(
    `Cosine over ${cosines.length} pieces: mean ${mean.toFixed(4)}, least ${Math.min(...cosines).toFixed(4)}.`,
  );
}

await (ARGUMENTS[0] ? agreement(ARGUMENTS[0]) : speed());
