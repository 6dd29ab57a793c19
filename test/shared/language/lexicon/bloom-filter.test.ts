import { expect, test } from 'vitest';
import type { Lexicon } from '../../../../shared/language/lexicon/lexicon.js';
import { loadLexicon } from '../../../../shared/language/lexicon/load.js';
import { Sieve } from '../../../../shared/language/lexicon/bloom-filter.js';
import { openModel } from '../../../../shared/base/models/model.js';

const lexicon = (await loadLexicon(await openModel(), 'en', 'zh')) as Lexicon;

function linksOf(stem: string, sieve?: Sieve): [id: number, forward: number][] {
  const links: [number, number][] = [];
  lexicon.forEachLink(lexicon.sourceStems.id(stem), (id, forward) => links.push([id, forward]), sieve);
  return links;
}

test('passes the leading links and those last asked for, unchanged', () => {
  const all = linksOf('make');
  const sieve = new Sieve(2);
  sieve.hold([all[5][0]]);
  sieve.hold([all[7][0]]);
  expect(linksOf('make', sieve)).toEqual([all[0], all[1], all[7]]);
});
