import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../../shared/base/text/spans.js';
import type { Analysis } from '../../../../shared/language/language.js';
import type { Hints, Wording } from '../../../../shared/language/realise/realiser.js';
import { toolsFor } from './marked.js';

const WORDS: Record<string, string> = {
  en: "a an The the and old apple ships Paris is can't approved John's long-term that",
  fr: "le Le la l'école de du les et a voit ancien facture qu'il",
  de: 'der Die ein und neue Haus Rechnung hat kommt im',
  zh: '我们 是 和 发票 批准 了 请 Python 、 。 ，',
  ar: 'وافقت اللجنة والعقد للمدرسة سيعمل جديد كتابها ،',
  es: 'El coche rojo y',
};
const MARKS = [',', '.', '"', '(', ')', '3.5', '%'];
const MARKUP = ['<b>', '</b>', '<br/>', '{name}', 'https://example.org/a'];

const textOf = (pieces: string[], maxLength: number) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', ' ', ' ', '', '\n')), { maxLength })
    .map((parts) => parts.flat().join(''));

const anyHints = fc.record<Hints>(
  {
    unit: fc.constantFrom('phrase', 'clause', 'sentence'),
    tag: fc.constantFrom('NOUN', 'ADJ', 'VERB'),
    name: fc.boolean(),
    list: fc.record({ conjunction: fc.constantFrom('and', 'or'), partner: fc.constantFrom('before', 'after') }),
  },
  { requiredKeys: [] },
);

function expectValid(target: Analysis, { splices, replaced, norms }: Wording): void {
  const { text, tokens, language } = target;
  const edges = splices.flatMap(({ start, end }) => [start, end]);
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  expect(tokens.filter(({ start, end }) => edges.some((edge) => start < edge && edge < end))).toEqual([]);
  const kept = tokens.filter(({ kind }) => kind === 'markup' || kind === 'url' || kind === 'number');
  expect(kept.filter((token) => splices.some(({ start, end }) => start < token.end && token.start < end))).toEqual([]);
  const output = applyEdits(text, splices);
  expect(output.split('\n').length).toBe(text.split('\n').length);
  expect(output).not.toContain('  ');
  if (!language.spaced) return;
  const before = tokens.map(({ norm }) => norm);
  expect(before.toSpliced(replaced.from, replaced.to - replaced.from, ...norms)).toEqual(language.words(output));
}

describe.each(Object.entries(WORDS))('%s', async (code, list) => {
  const { language, realiser } = await toolsFor(code);
  const words = list.split(' ');
  const anyTarget = textOf([...words, ...words, ...MARKS, ...MARKUP], 9).map((text) => language.analyse(text));

  it('inserts between tokens, and leaves markup, numbers and lines as they were', () => {
    const added = textOf([...words, ',', '.'], 3).map((text) => text.replaceAll('\n', ' '));
    fc.assert(
      fc.property(anyTarget, fc.nat(), added, anyHints, (target, index, text, hints) => {
        const at = index % (target.tokens.length + 1);
        for (const wording of realiser.fit(target, { from: at, to: at }, text, hints)) expectValid(target, wording);
      }),
    );
  });

  it('negates as soundly', () => {
    fc.assert(
      fc.property(anyTarget, (target) => {
        for (const wording of target.tokens.flatMap((_, at) => realiser.negate(target, at)))
          expectValid(target, wording);
      }),
    );
  });
});
