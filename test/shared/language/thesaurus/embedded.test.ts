// Stems that change without a rebuild of the thesaurus would fail here.
import { expect, it } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import { loadThesaurus } from '../../../../shared/language/thesaurus/thesaurus.js';

const model = await openModel();

it.each([
  ['en', 'bought', 'purchases', 'near'],
  ['en', 'decided', 'decision', 'near'],
  ['en', 'increase', 'decrease', 'opposite'],
  ['en', 'China', 'Taiwan', 'apart'],
  ['en', 'Monday', 'Tuesday', 'apart'],
  ['fr', 'voitures', 'automobile', 'near'],
  ['fr', 'guerre', 'paix', 'opposite'],
  ['de', 'beginnen', 'anfangen', 'near'],
  ['de', 'Krieg', 'Frieden', 'opposite'],
  ['zh', '购买', '买', 'near'],
  ['zh', '战争', '和平', 'opposite'],
  ['ar', 'منزل', 'بيت', 'near'],
])('in %s, %s and %s are %s', async (code, first, second, expected) => {
  const [language, thesaurus] = await Promise.all([loadLanguage(model, code), loadThesaurus(model, code)]);
  const [a, b] = [first, second].map((word) => language.analyse(word).tokens[0].stem);
  const near = (thesaurus?.relatedness(a, b) ?? 0) >= 0.2;
  expect(thesaurus?.areAntonyms(a, b) ? 'opposite' : near ? 'near' : 'apart').toBe(expected);
});
