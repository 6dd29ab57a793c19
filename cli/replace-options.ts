import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../shared/base/errors.js';
import { type ReplaceSettings, replaceSettingsSchema } from '../shared/replace/settings.js';
import type { SourceOptions } from '../shared/replace/sources.js';
import { parseCount } from './parsers.js';

const { shape } = replaceSettingsSchema;

function numeric(flags: string, setting: 'alpha' | 'tfidfFloor' | 'fluencyGate' | 'maxDistance', help: string): Option {
  return new Option(flags, help).argParser((text) => {
    const { data, error } = shape[setting].safeParse(text.trim() ? Number(text) : Number.NaN);
    if (error) throw new InvalidArgumentError(`${error.issues[0].message}.`);
    return data;
  });
}

/** What an index is built with. */
export const indexOptions = (): Option[] => [
  new Option('--vectors <name>', "how sentences become vectors (default: the index's own, or tfidf)").choices(
    shape.vectors.unwrap().options,
  ),
  new Option('--units <name>', 'whether Chinese is read as words or single characters').choices(
    shape.units.unwrap().options,
  ),
  numeric('--alpha <share>', 'alpha', "a clause's share in its mix with the sentence, for seg-sen"),
  numeric('--tfidf-floor <weight>', 'tfidfFloor', 'leave words with a lower TF-IDF out of vectors'),
];

export const replaceOptions = (): Option[] => [
  new Option('--corpus <path>', 'human sentences: an index, or text, HTML or a memory to index on the fly'),
  new Option('--search <url>', "a SearXNG instance to search the web with; segments' words are sent to it"),
  new Option('--search-engines <names>', 'its engines, such as google,baidu').argParser((names) => names.split(',')),
  new Option('--search-pages <count>', 'the most pages to fetch for a segment (default: 5)').argParser(parseCount),
  new Option('--search-rate <count>', 'requests a second, to the instance and to each site (default: 1)').argParser(
    Number,
  ),
  new Option('--replacer <name>', 'paper takes the nearest match unchecked (default: verified)').choices(
    shape.replacer.unwrap().options,
  ),
  numeric('--fluency-gate <score>', 'fluencyGate', 'replace only text with a lower log10 probability a word'),
  numeric('--max-distance <distance>', 'maxDistance', 'take only a match whose vector is nearer, from 0 to 2'),
  ...indexOptions(),
];

export interface ReplaceFlags extends ReplaceSettings {
  corpus?: string;
  search?: string;
  searchEngines?: string[];
  searchPages?: number;
  searchRate?: number;
  encoding?: string;
}

export function replaceOptionsOf(flags: ReplaceFlags): ReplaceSettings & SourceOptions {
  const { corpus, encoding, search: url, searchEngines, searchPages, searchRate } = flags;
  if (url === undefined && (searchEngines ?? searchPages ?? searchRate) !== undefined)
    throw new InputError('--search-engines, --search-pages and --search-rate need --search.');
  const search =
    url === undefined
      ? url
      : { url, engines: searchEngines, pagesPerSegment: searchPages, requestsPerSecond: searchRate };
  return { ...replaceSettingsSchema.parse(flags), corpus, encoding, search };
}
