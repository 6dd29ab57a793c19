import { setFlagsFromString } from 'node:v8';

/** Editing spreads its time over hundreds of small functions, so on a few thousand rows V8's compiler takes a quarter. */
const FLAGS = [
  // The usual inlining compiles each function into many callers. Only the sum is lowered: V8 aborts if the limit for one
  // function falls while a compilation is under way.
  '--max-inlined-bytecode-size-cumulative=150',
  // These make more code to compile, and an inlined `map` gives another kind of array, which undoes its readers' code.
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  // Escape analysis is slow on large records of features, which escape anyway.
  '--no-turbo-escape',
  // A pattern is compiled once, straight to machine code. Unicode properties make each compilation slow.
  '--no-regexp-tier-up',
  // The young generation reaches its full size at once, so less garbage is copied.
  '--semi-space-growth-factor=16',
  // Left alone, the heap grows to four times what is live.
  '--heap-growing-percent=65',
];

/** The flags are the process's, so the library sets none. Node 20, 22, 24 and 26 know them all. */
export function tuneForEditing(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
