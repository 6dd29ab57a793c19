import { afterEach, expect, it, vi } from 'vitest';
import { quotas } from '../../../cli/aws/quotas.js';
import { stackOptions } from '../../../infra/options.js';
import { loopback } from '../../shared/loopback.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each<[concurrency: number, unreserved: number, memories: number[], options: object]>([
  [10, 10, [], { batchConcurrency: 4, memoryQuotaMb: 512 }],
  [10, 10, [128, 1024], { batchConcurrency: 4, memoryQuotaMb: 1024 }],
  [50, 50, [3008], { batchConcurrency: 20 }],
  [1000, 1000, [], { batchConcurrency: 40 }],
  [1000, 0, [], { batchConcurrency: 1 }],
])('suits a concurrency of %i, %i of it free, and functions of %j MB', async (all, free, memories, options) => {
  const reply = {
    AccountLimit: { ConcurrentExecutions: all, UnreservedConcurrentExecutions: free },
    Functions: memories.map((MemorySize) => ({ MemorySize })),
  };
  const { url } = await loopback((response) => response.end(JSON.stringify(reply)));
  vi.stubEnv('AWS_ENDPOINT_URL', url);
  vi.stubEnv('AWS_REGION', 'eu-west-1');
  const told = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  await quotas();
  expect(stackOptions(JSON.parse(printed.mock.calls[0][0]))).toMatchObject(options);
  expect(printed.mock.calls).toEqual([[JSON.stringify(options)]]);
  expect(told.mock.calls.join().includes('Concurrent executions')).toBe(all < 1000);
});
