// Loaded into worker processes, where it makes a text with one of these words do what no known input does.
import { writeFileSync } from 'node:fs';

const FAULTS = {
  STALLS() {
    for (;;);
  },
  SLEEPS() {
    writeFileSync(process.env.ASLEEP, '');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  CRASHES: () => process.kill(process.pid, 'SIGKILL'),
  HOARDS() {
    for (const hoard = []; ; ) hoard.push(new Array(1e6).fill(0.5));
  },
};

const { normalize } = String.prototype;
String.prototype.normalize = function (form) {
  for (const [word, fault] of Object.entries(FAULTS)) if (this.includes(word)) fault();
  return normalize.call(this, form);
};
