// Every format, in one list. A new one takes a file with its reader, and a line here.
import { withCheckedHeader } from './checked-header.js';
import type { Format, FormatName } from './document.js';

export interface FormatEntry {
  name: string;
  extension: RegExp;
  /** How its files start, for a pipe or a name that says nothing. The first in the list that matches is taken. */
  opening?: RegExp;
  /** A file holds one language, and is read beside its source: key by key, or aligned. Otherwise it holds both. */
  paired?: 'by key' | 'by alignment';
  /** Readers load only when they are used, which keeps start-up short. */
  load(): Promise<Format>;
}

const xmlWith = (root: string): RegExp => new RegExp(String.raw`^\s*(?=<)[\s\S]*<${root}[\s>]`);

// biome-ignore format: a table
export const FORMATS: FormatEntry[] = [
  // The second opening is Excel's old format, which the reader refuses by name.
  { name: 'xlsx', extension: /\.xls[xm]$/, opening: /^PK\p{Cc}{2}|^\p{Cc}\xe0\xa1\xb1/u, load: async () => (await import('./xlsx/xlsx.js')).xlsx },
  { name: 'jsonl', extension: /\.(?:jsonl|ndjson|json)$/, opening: /^\s*(?:\{\s*"|$)/, load: async () => (await import('./json-lines.js')).jsonLines },
  { name: 'xliff', extension: /\.(?:xlf2?|(?:sdl|mq)?xliff)$/, opening: xmlWith(String.raw`(?:\w+:)?xliff`), load: async () => withCheckedHeader((await import('./xliff/xliff.js')).xliff) },
  { name: 'tmx', extension: /\.tmx$/, opening: xmlWith('tmx'), load: async () => (await import('./tmx.js')).tmx },
  { name: 'po', extension: /\.pot?$/, opening: /^msgid\s+"/m, load: async () => withCheckedHeader((await import('./po/po.js')).po) },
  { name: 'xcstrings', extension: /\.xcstrings$/, load: async () => (await import('./locales/xcstrings.js')).xcstrings },
  { name: 'json', extension: /\.json[c5]?$/, opening: /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/, paired: 'by key', load: async () => (await import('./locales/json.js')).json },
  { name: 'arb', extension: /\.arb$/, paired: 'by key', load: async () => (await import('./locales/json.js')).arb },
  { name: 'yaml', extension: /\.ya?ml$/, opening: /^(?:(?:#.*|---)?\r?\n)*["']?[\w-]+["']?:\r?\n +\S+:\s/, paired: 'by key', load: async () => (await import('./locales/yaml.js')).yaml },
  { name: 'android', extension: /\.xml$/, opening: xmlWith('resources'), paired: 'by key', load: async () => (await import('./locales/android.js')).android },
  { name: 'stringsdict', extension: /\.stringsdict$/, opening: xmlWith('plist'), paired: 'by key', load: async () => (await import('./locales/stringsdict.js')).stringsdict },
  { name: 'resx', extension: /\.res[xw]$/, opening: xmlWith('resheader'), paired: 'by key', load: async () => (await import('./locales/resx.js')).resx },
  { name: 'strings', extension: /\.strings$/, opening: /^"[^"\n]*" *= *".*";/m, paired: 'by key', load: async () => (await import('./locales/apple-strings.js')).appleStrings },
  { name: 'properties', extension: /\.properties$/, opening: /^(?:(?:#.*)?\r?\n)*[a-z][\w.-]+ *=.*(?:\r?\n(?:#.*)?)*\n[a-z][\w.-]+ *=/i, paired: 'by key', load: async () => (await import('./locales/properties.js')).properties },
  { name: 'html', extension: /\.x?html?$/, opening: /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html[\s>])/i, paired: 'by alignment', load: async () => (await import('./documents/html.js')).html },
  { name: 'vtt', extension: /\.vtt$/, opening: /^WEBVTT/, paired: 'by alignment', load: async () => (await import('./documents/subtitles.js')).subtitles },
  { name: 'srt', extension: /\.srt$/, opening: /^\s*\d+\s+[\d:,.]+ --> /, paired: 'by alignment', load: async () => (await import('./documents/subtitles.js')).subtitles },
  { name: 'mdx', extension: /\.mdx$/, opening: /^import .* from ["']/m, paired: 'by alignment', load: async () => (await import('./documents/markdown.js')).mdx },
  { name: 'markdown', extension: /\.(?:md|markdown)$/, opening: /^(?:---\r?\n[\w-]+:|#{1,6} .*\r?\n\r?\n)|(?:^|\n)```/, paired: 'by alignment', load: async () => (await import('./documents/markdown.js')).markdown },
  { name: 'tsv', extension: /\.(?:tsv|tab)$/, opening: /\t/, load: async () => (await import('./table/delimited.js')).tsv },
  { name: 'csv', extension: /\.csv$/, opening: /(?:^|[,;])"?source"?(?:[,;]|\r?$)/im, load: async () => (await import('./table/delimited.js')).csv },
  { name: 'text', extension: /\.txt$/, paired: 'by alignment', load: async () => (await import('./plain-text.js')).plainText },
];

export const FORMAT_NAMES: string[] = FORMATS.map(({ name }) => name);

/** A file's name as extensions are matched against it. */
export const bareName = (name: string): string => name.toLowerCase().replace(/\.gz$/, '');

const named = (name: string): FormatEntry[] => FORMATS.filter(({ extension }) => extension.test(bareName(name)));

/** The format of a file with this name that is read on its own. */
export const formatOf = (name: string): FormatName | undefined =>
  named(name).find((format) => !format.paired || format.name === 'text')?.name;

/** The format of a file with this name that is read beside its source. */
export const pairedFormatOf = (name: string): FormatEntry | undefined => named(name).find(({ paired }) => paired);

export const needsSource = (format: FormatName): boolean =>
  FORMATS.some(({ name, paired }) => name === format && paired);
