import { expect, test } from 'vitest';
import { openModel } from '../../../../shared/base/models/model.js';
import { BloomFilter } from '../../../../shared/language/lexicon/bloom-filter.js';
import type { Lexicon } from '../../../../shared/language/lexicon/lexicon.js';
import { loadLexicon } from '../../../../shared/language/lexicon/load.js';

const lexicon = (await loadLexicon(await openModel(), 'en', 'zh')) as Lexicon;

function linksOf(stem: string, filter?: BloomFilter): [id: number, forward: number][] {
  const links: [number, number][] = [];
  lexicon.forEachLink(lexicon.sourceStems.id(stem), (id, forward) => links.push([id, forward]), filter);
  return links;
}

test('passes the leading links and those last asked for, unchanged', () => {
  const all = linksOf('make');
  const filter = new BloomFilter(2);
  filter.hold([all[5][0]]);
  filter.hold([all[7][0]]);
  expect(linksOf('make', filter)).toEqual([all[0], all[1], all[7]]);
});
