import { expect, it } from 'vitest';
import { openModel } from '../../../../../shared/base/models/model.js';
import { loadThesaurus } from '../../../../../shared/language/thesaurus/thesaurus.js';
import { goldSlots } from '../../../../../shared/tools/train/slots/gold.js';
import { english, placementOf } from '../../../steps/insert/placements.js';

const thesaurus = await loadThesaurus(await openModel(), 'en');

it.each<[string, string, string, string[], number[]]>([
  ['where the reference has the word', 'we sell [fresh] bread', 'we sell bread', ['We sell fresh bread'], [2]],
  ['away from its neighbours', 'arrived [tourists] today', 'arrived today', ['Tourists arrived today'], [0]],
  ['by a stem', 'she sold [ticket] there', 'she sold there', ['She sold tickets there'], [2]],
  ['by a synonym', 'they [buy] old maps', 'they old maps', ['They purchase old maps'], [1]],
  ['for a phrase', 'he left [last week] by train', 'he left by train', ['He left by train last week'], [4]],
  [
    'through a shift',
    'on Monday we sell [fresh] bread',
    'on Monday we sell bread',
    ['We sell fresh bread on Monday'],
    [4],
  ],
  ['in whichever reference has it', 'we [gladly] pay', 'we pay', ['We will pay', 'We pay gladly'], [2]],
  ['tied among words that match nothing', 'we [saw] ships', 'we um er ships', ['We saw ships'], [1, 2, 3]],
  ['nowhere if no reference has it', 'we sell [fresh] bread', 'we sell bread', ['We sell warm bread'], []],
  ['nowhere if it is said already', 'we [sell] bread', 'we sell bread', ['We sell bread'], []],
])('the gold slot is found %s', (_, source, mt, references, slots) => {
  expect(goldSlots(placementOf(source, mt), references.map(english.analyse), thesaurus)).toEqual(slots);
});
