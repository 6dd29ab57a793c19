// node dist/bench/project/growth.js
// The processor time and peak memory of reading, pairing and writing a file, at one size and at ten times that.
import { execFileSync } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { writeDocument } from '../../shared/formats/open.js';
import { seededRandom } from '../../shared/ml/random.js';
import { open } from './files.js';

const WORDS =
  'house=Haus water=Wasser city=Stadt child=Kind evening=Abend street=Straße teacher=Lehrer book=Buch and=und the=die small=klein old=alt sees=sieht buys=kauft today=heute'
    .split(' ')
    .map((pair) => pair.split('='));

const time = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 23);
const each =
  (write: (text: string, at: number) => string, start = '', end = '') =>
  (texts: [number, string][]) =>
    start + texts.map(([at, text]) => write(text, at)).join('') + end;

const FILES: Record<string, [size: number, write: (texts: [number, string][]) => string]> = {
  json: [5000, each((text, at) => `"k${at}": "${text}",\n`, '{', '}')],
  yml: [5000, each((text, at) => `k${at}: ${text}\n`)],
  xml: [5000, each((text, at) => `<string name="k${at}">${text}</string>\n`, '<resources>', '</resources>')],
  properties: [5000, each((text, at) => `k${at}=${text}\n`)],
  md: [200, each((text) => `${text}\n\n`)],
  html: [200, each((text) => `<p>${text}</p>\n`)],
  txt: [200, each((text) => `${text}\n`)],
  srt: [200, each((text, at) => `${at + 1}\n${time(3 * at)} --> ${time(3 * at + 2)}\n${text}\n\n`)],
};

/** The translation lacks one block in a hundred, and has no number or name to go by. */
async function measure(extension: string, size: number): Promise<number> {
  const random = seededRandom(1);
  const longest = size > 2000 ? 8 : 60;
  const rows = Array.from({ length: size }, () =>
    Array.from({ length: 3 + Math.floor(random() * longest) }, () => WORDS[Math.floor(random() * WORDS.length)]),
  );
  const [source, target] = [0, 1].map((side) => {
    const texts = rows.map((row, at): [number, string] => [at, `${row.map((pair) => pair[side]).join(' ')}.`]);
    return Buffer.from(FILES[extension][1](texts.filter(([at]) => side === 0 || at % 100 !== 50)));
  });
  const start = process.cpuUsage();
  const pair = {
    path: `de.${extension}`,
    source: `en.${extension}`,
    from: 'en',
    to: 'de',
    bytes: target,
    sourceBytes: source,
  };
  await buffer(writeDocument(await open(pair), () => undefined));
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

const [extension] = process.argv.slice(2);
if (extension) {
  const [size] = FILES[extension];
  // The first run loads the parser and the lexicon.
  await measure(extension, size);
  const [smallMs, tenTimesMs] = [await measure(extension, size), await measure(extension, 10 * size)];
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify({ extension, size, smallMs, tenTimesMs, peakMb }));
} else {
  const run = (name: string): object =>
    JSON.parse(execFileSync(process.execPath, [process.argv[1], name], { encoding: 'utf8' }));
  console.table(Object.keys(FILES).map(run));
}
