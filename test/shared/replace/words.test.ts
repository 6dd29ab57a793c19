import { describe, expect, test } from 'vitest';
import { loadPair } from '../../../shared/alignment/pair.js';
import { openModel } from '../../../shared/base/models/model.js';
import { matchAligner } from '../../../shared/replace/verifier/match-alignment.js';
import { namesAgree } from '../../../shared/replace/verifier/names.js';
import { loadVerifier } from '../../../shared/replace/verifier/verifier.js';

const model = await openModel();

/** A source, its translation, a human one, and changes of a single word to the human one. */
// biome-ignore format: a case reads better in few lines
const CASES: [pair: string, source: string, mt: string, human: string, misses: [string, string][]][] = [
  ['fr-en', 'Avant de remplacer le filtre, débranchez la machine et videz le réservoir, puis rincez le couvercle à l’eau froide et séchez toutes les pièces.',
    'Before replacing the filter, unplug the machine and empty the tank, then rinse the lid to the cold water and dry all the parts.',
    'Before replacing the filter, unplug the machine and empty the tank, then rinse the lid in cold water and dry all the parts.',
    [['filter', 'battery'], ['cold ', ''], ['rinse', 'boil']]],
  ['de-en', 'Die Stadt will im kommenden Jahr die alte Brücke abreißen und neben dem Bahnhof eine Schule für die Kinder aus den Dörfern bauen.',
    'The city wants in the coming year the old bridge demolish and next to the station a school for the children from the villages build.',
    'In the coming year the city wants to demolish the old bridge and build a school next to the station for children from the villages.',
    [['school', 'hospital'], ['a school', 'a private school']]],
  ['zh-en', '两家银行的预测分别为7%和7.5%。', 'Two banks forecast respectively is 7% and 7.5%.', 'The two banks forecast 7% and 7.5% respectively.',
    [['7.5', '8.5']]],
  ['zh-en', '2016年7月的价格高于2015年12月，也高于2015年7月。', 'July 2016 price higher than December 2015, also higher than July 2015.',
    'The price in July 2016 was higher than in December 2015, and also higher than in July 2015.', [['December 2015', 'December 2016']]],
  ['zh-en', '去年，新筑车站的工人修好了三座桥和一条公路。', 'Last year, the station of workers repaired three bridges and a road.',
    'Last year, workers at Xinzhu station repaired three bridges and a road.', [['Xinzhu', 'Shuangtao']]],
  ['de-en', 'Die Ärztin arbeitet seit zehn Jahren am Marien Krankenhaus in Hamburg und behandelt dort kranke Kinder aus der ganzen Stadt.',
    'The doctor works since ten years at Marien Hospital in Hamburg and treats there sick children from the whole city.',
    'The doctor has worked at Marien Hospital in Hamburg for ten years, treating sick children from the whole city.', [['Hospital', 'College']]],
  ['zh-en', '这不仅仅是为了保护森林，还是为了保护河流。', 'This not just is for protect the forest, also is for protect the river.',
    'This is not solely to protect the forest, but also to protect the river.', [['not solely', 'solely']]],
];

describe.each(CASES)('%s: %s', async (key, source, mt, human, changes) => {
  const [from, to] = key.split('-');
  const pair = await loadPair(model, from, to);
  const verify = (await loadVerifier(pair))(pair.source.analyse(source), pair.target.analyse(mt));

  test('takes or suggests the human sentence', async () => {
    expect(await verify(pair.target.analyse(human))).not.toBe('unrelated');
  });

  test.each(changes)('refuses "%s" changed to "%s"', async (right, wrong) => {
    expect(await verify(pair.target.analyse(human.replace(right, wrong)))).not.toBe('proved');
  });
});

describe('a long sentence that is freely worded', async () => {
  const pair = await loadPair(model, 'fr', 'en');
  const verify = (await loadVerifier(pair))(
    pair.source.analyse(
      'Elle a déclaré que tous les employés de l’usine recevront une prime et un jour de congé avant la fin de l’année, si la direction accepte le projet.',
    ),
    pair.target.analyse(
      'She has declared that all the employees of the factory will receive a bonus and a day of leave before the end of the year, if the direction accepts the project.',
    ),
  );
  const human =
    'She said all factory employees will receive a bonus and a day of leave before the end of the year if management accepts the project.';

  test('is proved', async () => expect(await verify(pair.target.analyse(human))).toBe('proved'));

  test.each([
    ['She', 'He'],
    ['all', 'some'],
    ['all ', ''],
    ['will', 'may'],
    ['will', 'will not'],
    ['and', 'or'],
    ['a day', 'at least a day'],
    ['before', 'after'],
    ['if', 'because'],
    ['year', 'month'],
    ['accepts', 'rejects'],
    ['factory', 'hospital'],
    ['a bonus', 'either a bonus'],
    ['management accepts the project', 'the project accepts management'],
  ])('but not with "%s" changed to "%s"', async (right, wrong) => {
    expect(await verify(pair.target.analyse(human.replace(right, wrong)))).toBe('related');
  });
});

test('where all nouns have a capital, each new one must render a source word', async () => {
  const pair = await loadPair(model, 'en', 'de');
  const align = matchAligner(
    pair,
    pair.source.analyse(
      'All employees must submit their travel expenses to the accounting department within two weeks of the trip.',
    ),
    pair.target.analyse(
      'Alle Mitarbeiter müssen ihre Reisekosten innerhalb von zwei Wochen nach der Reise bei der Buchhaltung einreichen.',
    ),
  );
  const human =
    'Alle Beschäftigten müssen der Buchhaltung binnen zwei Wochen nach der Reise ihre Reisekosten vorlegen.';
  const verdicts = [human, human.replace('Beschäftigten', 'Gäste')].map((text) =>
    namesAgree(align(pair.target.analyse(text))),
  );
  expect(verdicts).toEqual([true, false]);
});
