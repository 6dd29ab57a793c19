#!/usr/bin/env node
import { report } from './exit.js';
import { createProgram } from './program.js';

process.stdout.on('error', (error) => process.exit(report(error)));
// With nowhere to show messages, the work still goes on.
process.stderr.on('error', () => {});
try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
