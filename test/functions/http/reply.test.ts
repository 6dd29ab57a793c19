import { expect, it } from 'vitest';
import { Reply } from '../../../functions/http/reply.js';
import type { Outcome } from '../../../shared/base/contract.js';
import { LIMITS } from '../../../shared/base/limits.js';
import { segments } from '../segments.js';

const outcomeOf = (text: string) => ({ output: text }) as Outcome;

it.each(['a', '"', '发', '\u0001'])('stops short of the limit as Lambda counts %j', (character) => {
  const reply = new Reply(segments(1000));
  while (reply.add(outcomeOf(character.repeat(10_000))));
  const sent = Buffer.byteLength(JSON.stringify({ body: JSON.stringify({ results: reply.results }) }));
  expect(sent).toBeLessThanOrEqual(LIMITS.replyBytes);
  expect(sent).toBeGreaterThan(0.98 * LIMITS.replyBytes);
  expect(reply.results[reply.finished].error).toMatchObject({ retry: true });
});

it('does not ask for a retry that cannot help', () => {
  const reply = new Reply(segments(2));
  expect(reply.add(outcomeOf('a'.repeat(LIMITS.replyBytes)))).toBe(true);
  expect(reply.results[0].error).toEqual({ message: expect.stringContaining('does not fit') });
});
