import { join } from 'node:path';
import { packageFolder } from '../shared/base/package-folder.js';

/** The files in `functions/handlers/` that are entry points. */
export const BUNDLES = ['api', 'batch'] as const;
export type Bundle = (typeof BUNDLES)[number];

export const bundleFolder = (bundle: Bundle): string => join(packageFolder, 'dist', 'bundles', bundle);

/** CommonJS code in a bundle still calls `require` for what was left out of it. */
export const DEFINE_REQUIRE =
  "import{createRequire as bundleRequire}from'node:module';const require=bundleRequire(import.meta.url);";
