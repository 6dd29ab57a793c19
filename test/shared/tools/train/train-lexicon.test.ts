import { expect, test } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { decodeLexicon, mergeLexicons } from '../../../../shared/language/lexicon/merge.js';
import { encodeLexicon } from '../../../../shared/language/lexicon/pack.js';
import { PackedLexicon } from '../../../../shared/language/lexicon/packed-lexicon.js';
import type { LexiconMaterial, TrainingPair } from '../../../../shared/tools/train/material.js';
import { trainLexicon } from '../../../../shared/tools/train/train-lexicon.js';

const model = await openModel();
const [german, english] = await Promise.all([loadLanguage(model, 'de'), loadLanguage(model, 'en')]);

const NOUNS = Object.entries({ Hund: 'dog', Vertrag: 'contract', Garten: 'garden', Klimawandel: 'climate change' });
const VERBS = Object.entries({ sehen: 'see', brauchen: 'need', lieben: 'love' });
const parallel: TrainingPair[] = NOUNS.flatMap(([Nomen, noun]) =>
  VERBS.map(([Verb, verb]) => ({ source: `Kinder ${Verb} den ${Nomen}.`, target: `Children ${verb} the ${noun}.` })),
);
parallel.push({ source: 'Wir sehen Kinder.', target: 'We see children.' });

const draftOf = (material: LexiconMaterial) => trainLexicon(german, english, material).draft;
const train = (material: LexiconMaterial): PackedLexicon => new PackedLexicon(encodeLexicon(draftOf(material)));
const stems = (text: string, language = german): string[] => language.analyse(text).tokens.map(({ stem }) => stem);
const texts = (lexicon: PackedLexicon, text: string, language = german): string[] =>
  lexicon.translations(stems(text, language)).map((translation) => translation.text);

function linksOf(lexicon: PackedLexicon, word: string): string[] {
  const found: string[] = [];
  lexicon.forEachLink(lexicon.sourceStems.id(stems(word)[0]), (id) => found.push(lexicon.targetStems.text(id)));
  return found;
}

const lexicon = train({ parallel });

test.each([
  ['Hund', 'dog'],
  ['Klimawandel', 'climate change'],
  ['Kinder', 'children'],
])('translates %s whole, with no article and in mid-sentence case', (word, expected) => {
  expect(texts(lexicon, word)[0]).toBe(expected);
});

test('reads in the other direction too', () => {
  expect(texts(lexicon.reversed, 'contract', english)).toEqual(['Vertrag']);
});

test('takes spellings for lower-cased text from elsewhere', () => {
  const rough = { source: 'Wir lieben Frankreich.', target: 'we love france', rough: true };
  const found = train({ parallel: [...parallel, rough], names: [{ source: 'Frankreich', target: 'France' }] });
  expect(texts(found, 'Frankreich')).toEqual(['France', 'France']);
});

test('links each content word of a gloss, and offers no definition as a translation', () => {
  const found = train({ dictionary: [{ source: 'Fernweh', target: 'longing for travel', definition: true }] });
  expect(linksOf(found, 'Fernweh').sort()).toEqual(['long', 'travel']);
  expect(texts(found, 'Fernweh')).toEqual([]);
});

test('follows given links where our aligner would differ', () => {
  const found = train({
    parallel: [
      {
        source: 'Hund, Garten',
        target: 'dog, garden',
        links: [
          [0, 1],
          [1, 0],
        ],
      },
    ],
  });
  expect(texts(found, 'Hund')).toEqual(['garden']);
});

test('learns phrases from background text, but not how translators behave', () => {
  const found = train({ background: parallel });
  expect(found.translations(stems('Hund'))).toMatchObject([{ text: 'dog', origin: 'background' }]);
  expect(found.count(found.sourceStems.id(stems('Hund')[0]))).toBe(0);
});

test('gives the same bytes for the same material', () => {
  expect(encodeLexicon(draftOf({ parallel }))).toEqual(encodeLexicon(draftOf({ parallel })));
});

test("a merge keeps the base against a little text, and puts the user's dictionary first", () => {
  const base = decodeLexicon(train({ parallel, dictionary: [{ source: 'Vertrag', target: 'contract' }] }));
  const own = draftOf({
    parallel: [{ source: 'Hund', target: 'hound' }],
    dictionary: [{ source: 'Vertrag', target: 'treaty' }],
  });
  const merged = new PackedLexicon(encodeLexicon(mergeLexicons(base, own)));
  expect(texts(merged, 'Hund')).toEqual(['dog', 'hound']);
  expect(merged.translations(stems('Vertrag')).find(({ origin }) => origin === 'dictionary')?.text).toBe('treaty');
  expect(linksOf(merged, 'Garten')).toEqual(linksOf(lexicon, 'Garten'));
});
