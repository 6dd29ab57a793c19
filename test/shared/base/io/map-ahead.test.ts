import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapAhead } from '../../../../shared/base/io/map-ahead.js';

async function* source<Item>(items: Item[], end?: () => Promise<void>): AsyncGenerator<Item> {
  yield* items;
  await end?.();
}

const double = async (value: number): Promise<number> => 2 * value;

test('keeps the order and the limit, whichever item finishes first', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(3), { maxLength: 8 }), fc.integer({ min: 1, max: 4 }), async (delays, limit) => {
      const results: number[] = [];
      let started = 0;
      function map(delay: number): Promise<number> {
        expect(++started - results.length).toBeLessThanOrEqual(limit);
        return setTimeout(delay, delay);
      }
      for await (const result of mapAhead(source(delays), map, () => limit)) results.push(result);
      expect(results).toEqual(delays);
    }),
    { numRuns: 30 },
  ));

test('gives a result, and closes, while the input is silent', async () => {
  const results = mapAhead(
    source([1], () => new Promise(() => {})),
    double,
    () => 4,
  );
  expect((await results.next()).value).toBe(2);
  expect((await results.return(undefined)).done).toBe(true);
});

test('gives the results before a failure to read', async () => {
  const results = mapAhead(
    source([1], () => Promise.reject(new Error('cut off'))),
    (value) => setTimeout(10, value),
    () => 4,
  );
  expect((await results.next()).value).toBe(1);
  await expect(results.next()).rejects.toThrow('cut off');
});
