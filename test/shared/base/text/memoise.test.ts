import { expect, it, vi } from 'vitest';
import { memoise } from '../../../../shared/base/text/memoise.js';

it('keeps a key that stays in use, and forgets one that does not', () => {
  const compute = vi.fn((key: string) => key.length);
  const length = memoise(compute);
  length('rare');
  for (let i = 0; i < 50_000; i++) length(i % 100 ? String(i) : 'frequent');
  expect([length('rare'), length('frequent')]).toEqual([4, 8]);
  const calls = (key: string): number => compute.mock.calls.filter(([called]) => called === key).length;
  expect([calls('rare'), calls('frequent')]).toEqual([2, 1]);
});
