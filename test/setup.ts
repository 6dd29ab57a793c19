import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 2012 });

// `lacuna check` must leave the user's own cache alone.
const cache = join(tmpdir(), `lacuna-cache-${randomUUID()}`);
process.env.LACUNA_CACHE = cache;
afterAll(() => rmSync(cache, { recursive: true, force: true }));
