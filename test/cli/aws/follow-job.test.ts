import timers from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { followJob } from '../../../cli/aws/follow-job.js';
import { whileBusy } from '../../../cli/aws/while-busy.js';
import { createClient } from '../../../client/index.js';

const HOUR = 3_600_000;
let told: string[];

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  // A poll passes a minute, so that hours are few polls.
  vi.spyOn(timers, 'setTimeout').mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 60_000)));
  told = [];
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean(told.push(String(text))));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function passTime<Value>(work: Promise<Value>): Promise<Value> {
  let ended = false;
  const outcome = Promise.allSettled([work]).then(() => {
    ended = true;
  });
  while (!ended) await vi.advanceTimersToNextTimerAsync();
  await outcome;
  return work;
}

/** `answer` gives a job's state, a status that refuses, or nothing for a lost connection. */
function follow(answer: (hours: number) => string | number | undefined, justUploaded = true) {
  async function fetch(): Promise<Response> {
    const state = answer(Date.now() / HOUR);
    if (!state) throw new Error('The connection broke.');
    return typeof state === 'number'
      ? Response.json({ message: 'Refused' }, { status: state })
      : Response.json({ state, progress: { done: 0 } });
  }
  return passTime(followJob(createClient({ endpoint: 'http://127.0.0.1', fetch }), 'id', justUploaded));
}

it.each([429, 503, 500, undefined])('follows a job through half an hour of %s, and says so once', async (status) => {
  const job = await follow((hours) => (hours < 0.1 ? 'running' : hours < 0.6 ? status : 'succeeded'));
  expect([job.state, told]).toEqual(['succeeded', [expect.stringContaining('tried again')]]);
});

it('waits as long as Lambda holds back a throttled upload', async () => {
  const job = await follow((hours) => (hours < 6 ? 404 : hours < 7 ? 'queued' : hours < 9 ? 'running' : 'failed'));
  expect([job.state, told]).toEqual(['failed', [expect.stringContaining('Still waiting')]]);
});

it('gives up on a job that never starts', async () => {
  await expect(follow(() => 'queued')).rejects.toThrow('not started after 8 hours');
});

it.each([403, 404])('stops at once on %s for an earlier job', async (status) => {
  await expect(follow(() => status, false)).rejects.toThrow(`answered ${status}`);
  expect(told).toEqual([]);
});

it("waits for a busy S3, but not for one that refuses, nor for a fault of one's own", async () => {
  const failing = (error: object) => () =>
    Date.now() < HOUR ? Promise.reject(Object.assign(new Error(), error)) : 'read';
  const read = (error: object) => passTime(whileBusy(async () => failing(error)()));
  await expect(read({ $metadata: { httpStatusCode: 403 } })).rejects.toThrow();
  await expect(read({})).rejects.toThrow();
  expect(await read({ $metadata: { httpStatusCode: 503 } })).toBe('read');
});
