import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encoderFolder, isStored } from '../../../shared/alignment/encoder/file.js';
import { openModel } from '../../../shared/base/models/model.js';
import { packageFolder } from '../../../shared/base/package-folder.js';
import type { EditorOptions } from '../../../shared/pipeline/editor.js';
import { keyOf } from './seal.js';

/** The bundler has put a hash of the content in the name. */
const HASHED_NAME = /-[A-Z\d]{8}\.js$/;

/** Builds from Git share a version number, so the code itself is hashed, with the dependencies that it pins. */
function codeDigest(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const folder = basename(here) === 'bundled' ? here : join(packageFolder, 'dist');
  const digest = createHash('sha256').update(readFileSync(join(packageFolder, 'package.json')));
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort())
    if (name.endsWith('.js')) digest.update(HASHED_NAME.test(name) ? name : readFileSync(join(folder, name)));
  return digest.digest('hex');
}

/**
 * Stands for all that a result depends on, but its own texts and the encoder. It reads the models' manifests alone. A
 * corpus must be read to be hashed, so the options come back with it open.
 */
export async function signed(given: EditorOptions): Promise<{ signature: string; options: EditorOptions }> {
  // Documents are aligned with the embedded model, whichever the editor has.
  const models = await Promise.all([openModel(), openModel(given.model)]);
  const [corpus] = given.corpus ? await (await import('../../../shared/replace/sources.js')).openSources(given) : [];
  const { v8, icu } = process.versions;
  const versions = [codeDigest(), v8, icu, process.arch, models.map(({ version }) => version), corpus?.version];
  // With a user's lexicon no row needs the encoder, so no result shows that it aligned the document.
  const hasEncoder = Boolean(given.model) && isStored(encoderFolder());
  return {
    signature: keyOf([...versions, hasEncoder], given).secret.toString('base64'),
    options: { ...given, corpus: corpus ?? given.corpus },
  };
}
