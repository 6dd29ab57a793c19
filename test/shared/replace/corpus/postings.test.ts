import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPostings, Postings } from '../../../../shared/replace/corpus/postings.js';

const VOCABULARY = 12;
const terms = fc.uniqueArray(fc.nat(VOCABULARY - 1), { minLength: 1, maxLength: 6 });

function postingsOf(texts: number[][]): Postings {
  let total = 0;
  const starts = Uint32Array.from(texts, (text) => {
    total += text.length;
    return total - text.length;
  });
  const ends = starts.map((start, id) => start + texts[id].length);
  return new Postings(buildPostings({ terms: Uint32Array.from(texts.flat()), starts, ends }, VOCABULARY));
}

test('a search gives the best cosines that comparing with every text gives, each time that it is asked', () => {
  const property = fc.property(
    fc.array(terms, { maxLength: 60 }),
    terms,
    fc.integer({ min: 1, max: 9 }),
    (texts, query, limit) => {
      const postings = postingsOf(texts);
      const weight = (list: number[]): number => list.reduce((sum, term) => sum + postings.idf(term), 0);
      const cosines = texts.map(
        (text) => weight(text.filter((term) => query.includes(term))) / Math.sqrt(weight(text) * weight(query)),
      );
      const best = cosines
        .filter(Boolean)
        .sort((a, b) => b - a)
        .slice(0, limit);
      for (const hits of [postings.search(query, limit), postings.search(query, limit)]) {
        expect(hits.map(({ id }) => cosines[id])).toEqual(best.map((cosine) => expect.closeTo(cosine, 4)));
        expect(hits.map(({ score }) => score)).toEqual(best.map((cosine) => expect.closeTo(cosine, 4)));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a least score leaves out the hits under it, and no others', () => {
  const property = fc.property(fc.array(terms, { maxLength: 60 }), terms, fc.nat(10), (texts, query, tenths) => {
    const [postings, least] = [postingsOf(texts), tenths / 10];
    const all = postings.search(query, 5);
    expect(postings.search(query, 5, 'part', least)).toEqual(all.filter(({ score }) => score >= least));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('when the whole query is sought, one of its words alone is no match for most of them among others', () => {
  const postings = postingsOf([[0], [0, 1, 4, 5, 6, 7]]);
  const first = (['part', 'whole'] as const).map((sought) => postings.search([0, 1, 2, 3], 1, sought)[0].id);
  expect(first).toEqual([0, 1]);
});

test('gaps that take several bytes are read back', () => {
  const ids = [0, 127, 255, 384, 20_000];
  const texts = Array.from({ length: 20_001 }, (_, id) => [ids.includes(id) ? 1 : 0]);
  expect(
    postingsOf(texts)
      .search([1, -1], 10)
      .map(({ id }) => id),
  ).toEqual(ids);
});
