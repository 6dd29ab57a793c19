import { expect, it } from 'vitest';
import { type Placement, slotsWithin } from '../../../../shared/steps/insert/place.js';
import { ruleInserter } from '../../../../shared/steps/insert/rule.js';
import { placementOf } from './placements.js';

it.each<[string, string, string, Partial<Placement>, number[]]>([
  ['between adjacent neighbours', 'we sell [fresh] bread', 'we sell bread', {}, [2]],
  ['between neighbours that changed places', 'sings [loudly] Anna', 'Anna sings', {}, [1]],
  ['at the start', '[yesterday] we left', 'we left', {}, [0]],
  ['at the end', 'we left [early]', 'we left', {}, [2]],
  ['nowhere if the neighbours are apart', 'we [quickly] left', 'we had all left', {}, []],
  ['after a function word that stands for it', 'we [mayor] left', 'we and the left', { partial: 2 }, [3]],
  ['before the noun that it modifies', 'we sell [rye]', 'we sell bread', { partial: 2, tag: 'ADJ' }, [2]],
])('the rule inserts %s', (_, source, mt, changes, slots) => {
  expect(ruleInserter(placementOf(source, mt, changes)).map(({ slot }) => slot)).toEqual(slots);
});

it.each([
  [1, [1, 2, 7, 8]],
  [2, [0, 1, 2, 3, 6, 7, 8]],
])('a distortion limit of %i keeps to the slots near the neighbours', (limit, slots) => {
  expect(slotsWithin(placementOf('cats [often] sleep', 'our cats like to go home and sleep'), limit)).toEqual(slots);
});
