// A thread of each worker process, which tells how much CPU time the process has used even while its main thread is stuck.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';

const TICK_MS = 250;

setInterval(() => {
  const { user, system } = process.cpuUsage();
  try {
    writeSync(workerData.descriptor, `${Math.round((user + system) / 1000)}\n`);
  } catch (error) {
    // The answering process has gone, and a stuck main thread would never notice.
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') process.kill(process.pid, 'SIGKILL');
  }
}, TICK_MS);
