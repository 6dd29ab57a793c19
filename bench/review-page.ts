// How quick a review page is with many segments: node dist/bench/review-page.js [SEGMENTS]
// Each figure is the CPU time of the page's main thread, so it holds on a busy machine.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderPage } from '../shared/tools/review/html.js';
import type { ReviewDocument, ReviewSegment } from '../shared/tools/review/review.js';
import { launchChromium } from './chromium.js';

const COUNT = Number(process.argv[2] ?? 20_000);
const FILES = 40;

/** Every segment has a finding, which is the worst case. */
function segmentOf(index: number, file: number): ReviewSegment {
  const number = String(100 + ((index * 37 + file) % 900));
  const wrong = [...number].reverse().join('');
  const source = `The tank in room ${index} holds ${number} litres, and is <b>cleaned</b> each morning before the café opens.`;
  const mt = `Le réservoir de la salle ${index} contient ${wrong} litres et est <b>nettoyé</b> chaque matin avant l’ouverture du café.`;
  const [start, at] = [source.indexOf(`${number} litres`), mt.indexOf(`${wrong} litres`)];
  const place = { start: at, end: at + 3 };
  return {
    index,
    line: index + 1,
    source,
    mt,
    sourceLang: 'en',
    targetLang: ['fr', 'fr-CA'][file % 2],
    risk: Number(wrong) / 1000,
    remarks: [],
    items: [
      {
        kind: 'number',
        start,
        end: start + 3,
        severity: index % 3 ? 'major' : 'critical',
        confidence: 0.9,
        finding: `number: "${number}" is given as "${wrong}"`,
        place,
        suggestions: [{ text: number, edits: [{ ...place, text: number }] }],
        unplaced: [],
        recommended: true,
      },
    ],
  };
}

const documents = Array.from(
  { length: FILES },
  (_, file): ReviewDocument => ({
    file: { name: `locales/${file}.po`, sha256: String(file), options: {} },
    segments: Array.from({ length: COUNT / FILES }, (_, index) => segmentOf(index, file)),
  }),
);
const folder = await mkdtemp(join(tmpdir(), 'lacuna-bench-'));
const browser = await launchChromium();
try {
  const html = await renderPage({ view: 'review', review: { title: 'bench', documents } });
  await writeFile(join(folder, 'page.html'), html);
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> =>
    1000 *
    ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? 0);

  async function measure(label: string, times: number, act: () => Promise<unknown>): Promise<void> {
    const before = label === 'Open' ? 0 : await spent();
    for (let done = 0; done < times; done++) {
      await act();
      await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))');
    }
    console.log(`| ${label} | ${Math.round(((await spent()) - before) / times)} |`);
  }

  console.log(
    `${COUNT} segments, ${(html.length / 1e6).toFixed(1)} MB, Chromium ${browser.version()}\n\n| Action | ms |\n| --- | --: |`,
  );
  await measure('Open', 1, () => page.goto(pathToFileURL(join(folder, 'page.html')).href));
  await measure('Decide', 30, () => page.keyboard.press('a'));
  await measure('Undo', 5, () => page.keyboard.press('z'));
  await measure('Scroll a screen', 5, () => page.evaluate('scrollBy(0, -600)'));
  await measure('Filter', 1, () => page.getByLabel('Severity').selectOption('critical'));
  await page.getByLabel('Severity').selectOption('minor');
  await measure('Sort by risk', 1, () => page.getByLabel('Order').selectOption('risk'));
  await page.getByLabel('Search').focus();
  await measure('Search, the first letter', 1, () => page.keyboard.press('e'));
  await measure('Search, a further letter', 1, () => page.keyboard.press('t'));
} finally {
  await browser.close();
  await rm(folder, { recursive: true });
}
