import { describe, expect, test } from 'vitest';
import { loadPair } from '../../../shared/alignment/pair.js';
import { openModel } from '../../../shared/base/models/model.js';
import { clausesAgree } from '../../../shared/replace/verifier/clauses.js';
import { differencesOf } from '../../../shared/replace/verifier/differences.js';
import { changesTense, limitsAgree } from '../../../shared/replace/verifier/function-words.js';
import { matchAligner } from '../../../shared/replace/verifier/match-alignment.js';
import { namesAgree } from '../../../shared/replace/verifier/names.js';
import { loadVerifier } from '../../../shared/replace/verifier/verifier.js';
import { hasSource } from '../../../shared/replace/verifier/word-features.js';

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
  ['zh-en', '上世纪80年代，这个港口的工人修建了新的码头和仓库。', 'In the 1980s, this port of workers built new docks and warehouse.',
    'Workers at the port built new docks and warehouses in the 1980s.', [['1980s', '2980s']]],
  ['en-zh', 'The leaders of the two countries discussed trade, energy and education, and signed an agreement on tourism.',
    '两国的领导人讨论了贸易、能源和教育，并且签署了一个关于旅游的协议。', '两国领导人就贸易、能源和教育进行了讨论，并签署了旅游协议。', [['两国', '九国'], ['并签署', '并并签署']]],
  ['en-zh', 'Experts say that the heavy snow closed many roads in the north, resulting in insufficient supplies of vegetables and fruit in the city.',
    '专家说，大雪关闭了北方的许多道路，导致城市的蔬菜和水果的供应不足。', '专家表示，大雪使北方许多道路关闭，导致城市蔬菜和水果供应不足。', [['不足', '足']]],
  ['en-zh', 'Like her brother, the young teacher may decide not to sell the house.',
    '像她的哥哥，这位年轻的老师可能决定不出售房子。', '这位年轻老师可能会和哥哥一样，决定留着房子。', [['可能会', '可能不会']]],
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
    ['if management accepts', 'if management accepts accepts'],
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
  const human = 'Alle Angestellten müssen der Buchhaltung binnen zwei Wochen nach der Reise ihre Reisekosten vorlegen.';
  const verdicts = [human, human.replace('Angestellten', 'Gäste')].map((text) =>
    namesAgree(align(pair.target.analyse(text))),
  );
  expect(verdicts).toEqual([true, false]);
});

describe('a match is judged by one rule at a time', async () => {
  const pair = await loadPair(model, 'fr', 'en');
  const align = (source: string, mt: string, match: string) => {
    const alignment = matchAligner(
      pair,
      pair.source.analyse(source),
      pair.target.analyse(mt),
    )(pair.target.analyse(match));
    if (!hasSource(alignment)) throw new Error('the pair has no lexicon');
    return alignment;
  };

  test.each([
    ['The museum opens on Monday, and the children visit the garden.', true],
    ['The children visit the garden.', false],
    ['The museum opens on Monday, and the children visit the garden, weather permitting.', false],
  ])('clauses of "%s": %s', (match, agree) => {
    const [source, mt] = [
      'Le musée ouvre lundi, et les enfants visitent le jardin.',
      'The museum opens Monday, and children visit the garden.',
    ];
    expect(clausesAgree(align(source, mt, match))).toBe(agree);
  });

  test.each([
    ['Most patients felt better.', false],
    ['Most patients feel better.', true],
    ['Most patients were feeling better.', false],
  ])('tense of "%s" in a long sentence: %s', (match, changed) => {
    const alignment = align('La plupart des patients se sentaient mieux.', 'Most of the patients felt better.', match);
    expect(changesTense(alignment, differencesOf(alignment), true)).toBe(changed);
  });

  test.each([
    ['A committee was set up to study the costs.', true],
    ['A committee was created to study up to half the costs.', false],
  ])('limiting words of "%s": %s', (match, agree) => {
    const alignment = align(
      'Un comité a été créé pour étudier les coûts.',
      'A committee was created to study the costs.',
      match,
    );
    expect(limitsAgree(alignment)).toBe(agree);
  });
});
