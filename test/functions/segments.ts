import type { Segment } from '../../shared/base/contract.js';

export const INVOICE = {
  sourceLang: 'zh',
  targetLang: 'en',
  source: '请寄合同和发票。',
  mt: 'Please send the contract.',
};

const SAMPLES: ((n: number) => [string, string, string, string])[] = [
  (n) => ['zh', 'en', `我们在北京和上海开了${n}家商店。`, `We opened ${n} shops in Beijing.`],
  (n) => ['zh', 'en', `😀 这家医院花了${n}万美元。`, `😀 The hospital spent ${n} million dollars.`],
  (n) => ['fr', 'en', `Le musée a acheté ${n} tableaux en mars.`, `The museum bought ${n} paintings in March.`],
  (n) => ['fr', 'en', `Nous avons vendu ${n} voitures et des camions.`, 'We sold cars and trucks.'],
];

/** Distinct rows, with and without issues. */
export const segments = (count: number): Segment[] =>
  Array.from({ length: count }, (_, id) => {
    const [sourceLang, targetLang, source, mt] = SAMPLES[id % SAMPLES.length](id + 20);
    return { id, sourceLang, targetLang, source, mt };
  });

export const jsonLines = (rows: readonly unknown[]): Buffer =>
  Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));

export const parseLines = (text: unknown) =>
  String(text)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
