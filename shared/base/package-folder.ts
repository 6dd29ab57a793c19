import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Found through the package's own name, which holds for the sources, the build and an installed copy alike. */
export const packageFolder = dirname(createRequire(import.meta.url).resolve('lacuna/package.json'));
