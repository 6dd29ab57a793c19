import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { checksumOf } from '../../base/models/container.js';
import { languageName } from '../../language/triage/guess-language.js';
import { buildIndex } from './builder.js';
import type { EntriesData } from './entries.js';
import { isIndexFile, unpackIndex } from './index-file.js';
import { languageOf, otherLanguageOf } from './language.js';
import { type CorpusReadOptions, collectEntries } from './read.js';
import { SentenceIndex } from './sentence-index.js';
import { checkSettings, completeSettings } from './settings.js';
import type { LookUp, LookUpContext, SentenceSource } from './source.js';

const VERSION_LENGTH = 12;

/** A notice, not an error, because one file may mix target languages. */
const wrongLanguage = (name: string, has: string, wanted: string): LookUp => ({
  notice: `The corpus ${basename(name)} is in ${has}, not ${languageName(wanted)}, so it was not used.`,
});

/** A source that searches one index for every segment of a language. */
function corpusSource(
  version: string,
  language: string | undefined,
  prepare: (context: LookUpContext) => Promise<LookUp>,
): SentenceSource {
  const prepared = new Map<string, Promise<LookUp>>();
  return {
    version: `corpus:${version.slice(0, VERSION_LENGTH)}`,
    language,
    async lookUp(translations, context) {
      const key = JSON.stringify([context.language.code, context.settings]);
      if (!prepared.has(key)) prepared.set(key, prepare(context));
      const lookUp = (await prepared.get(key)) as LookUp;
      return translations.map(() => lookUp);
    },
  };
}

/** Opens what `lacuna index` wrote, without copying it. `name` is what messages call it. */
export function openIndex(bytes: Uint8Array, name: string): SentenceSource {
  const data = unpackIndex(bytes, name);
  return corpusSource(checksumOf(bytes), data.language, async ({ language, settings }) => {
    checkSettings(settings, data.settings, name);
    if (data.language !== language.code) return wrongLanguage(name, languageName(data.language), language.code);
    return { index: new SentenceIndex(data, language) };
  });
}

/** Indexes the entries when a language first asks for them. */
export function corpusOf(entries: EntriesData, name: string): SentenceSource {
  const { texts, sources, origins, originOf, positions } = entries;
  const digest = createHash('sha1').update(JSON.stringify(origins));
  for (const array of [texts.bytes, texts.ends, sources.bytes, sources.ends, originOf, positions]) digest.update(array);
  return corpusSource(digest.digest('hex'), languageOf(entries), async ({ language, settings }) => {
    const other = otherLanguageOf(entries, language.code);
    if (other) return wrongLanguage(name, other, language.code);
    return { index: new SentenceIndex(await buildIndex(entries, language, completeSettings(settings)), language) };
  });
}

/** An index, or anything that `lacuna index` reads. */
export async function openCorpus(path: string, options?: CorpusReadOptions): Promise<SentenceSource> {
  if (await isIndexFile(path)) return openIndex(await readFile(path), path);
  return corpusOf((await collectEntries([path], options)).entries, path);
}
