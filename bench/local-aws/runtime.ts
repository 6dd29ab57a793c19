// Stands in for Lambda's Node runtime, in a process of its own: node runtime.js <module> <export>
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [file, name] = process.argv.slice(2);
const loading = import(pathToFileURL(file).href);

/** On Linux, `maxRSS` starts at the size of the parent process. */
const peakKb = (): number =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;

process.on('disconnect', () => process.exit());
process.on('message', async ({ event, timeoutMs }: { event: unknown; timeoutMs: number }) => {
  const end = Date.now() + timeoutMs;
  const context = { awsRequestId: randomUUID(), getRemainingTimeInMillis: () => end - Date.now() };
  let outcome: object;
  try {
    outcome = { reply: await (await loading)[name](event, context) };
  } catch (error) {
    console.error(error);
    outcome = { error: { name: (error as Error).name, message: (error as Error).message } };
  }
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  process.send?.({
    ...outcome,
    usage: {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      rssMb: process.memoryUsage.rss() / 2 ** 20,
      peakMb: peakKb() / 1024,
    },
  });
});
