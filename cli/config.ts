import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import * as z from 'zod';
import { SEVERITIES, settingsSchema } from '../shared/base/contract.js';
import { parseJson } from '../shared/base/io/json.js';
import { readText } from '../shared/base/io/read-text.js';
import { strictOptions } from '../shared/base/options.js';
import { formatOptionsSchema } from '../shared/formats/document.js';
import { replaceSettingsSchema } from '../shared/replace/settings.js';
import { projectSettingsSchema } from '../shared/tools/project/patterns.js';

const CONFIG_NAME = 'lacuna.config.json';

/** Keys are flags in camel case. None sends text anywhere or names an output, as the file may be someone else's. */
export function configSchema(folder: string) {
  const path = z.string().transform((one) => resolve(folder, one));
  const paths = z.union([path.transform((one) => [one]), z.array(path)]);
  const { preset, mode, minConfidence, repair, detector, inserter } = settingsSchema.shape;
  return strictOptions({
    $schema: z.string(),
    ...formatOptionsSchema.shape,
    preset: preset.unwrap(),
    mode: mode.unwrap(),
    minConfidence,
    repair,
    detector: detector.unwrap(),
    inserter: inserter.unwrap(),
    model: path,
    corpus: path,
    ...replaceSettingsSchema.shape,
    glossary: paths,
    doNotTranslate: paths,
    notes: z.boolean(),
    minSeverity: z.enum(SEVERITIES),
    failOn: z.enum(SEVERITIES),
    failOnMissing: z.boolean(),
    baseline: path,
    ...projectSettingsSchema.shape,
  }).partial();
}

function findConfig(folder: string): string | undefined {
  const path = join(folder, CONFIG_NAME);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : findConfig(dirname(folder));
}

const readConfig = async (path: string): Promise<Record<string, unknown>> =>
  parseJson(configSchema(dirname(path)), await readText(path), `${path} cannot be used.`);

/** Fills the options that the command line leaves out from the nearest `lacuna.config.json`. */
export const addConfig = (command: Command): Command =>
  command
    .option('--config <file>', `the project's settings (default: the nearest ${CONFIG_NAME})`)
    .option('--no-config', 'use no settings file')
    .hook('preAction', async () => {
      const path: string | false | undefined = command.opts().config ?? findConfig(process.cwd());
      if (!path) return;
      const config = await readConfig(path);
      const { files, ignore, languages } = config;
      command.setOptionValueWithSource('project', { files, ignore, languages, root: dirname(resolve(path)) }, 'config');
      for (const name of command.options.map((option) => option.attributeName())) {
        const given = command.getOptionValueSource(name) === 'cli';
        if (!given && config[name] !== undefined) command.setOptionValueWithSource(name, config[name], 'config');
      }
    });
