// Finds a translation's source and language from the places where projects usually keep them.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { memoise } from '../../base/text/memoise.js';
import { pairedFormatOf } from '../../formats/formats.js';
import { languageOfMarker } from '../../formats/language-markers.js';
import { languageIn } from '../../formats/languages.js';
import { slashed } from './list-files.js';

/** A path cut round the part of it that names a language. */
interface Marked {
  /** Ends with a slash. */
  folder: string;
  /** The name that holds the marker is `before`, the marker and `after`. */
  before: string;
  after: string;
  /** Empty, or starts with a slash. */
  rest: string;
  marker: string;
  language: string;
}

export type Placing =
  | { role: 'translation'; source: string; from: string; to: string }
  | { role: 'source' }
  | { role: 'doubtful'; source: string; to: string }
  | { role: 'orphan'; to: string }
  | { role: 'other' };

/** Codes that are also common words or abbreviations, as in `how-to.md`, `user_id.json` and `docs/cs/`. */
const ALSO_WORDS = new Set(
  'am an as be bo br cs ee eu ha hi id ig in is it ks lb lg ln lo ml mr ms my no om or os pl ps rm sa sc sd se sh si so ss st su to ts tw uk ve yo'.split(
    ' ',
  ),
);
const TRANSLATIONS_FOLDER =
  /^_?(?:i18n|l10n|intl|lang(?:uage)?s?|locali[sz]ations?|locales?|translations?|messages|subtitles)$/i;
/** Formats whose own tools keep the source in an unmarked file. */
const UNMARKED_BY_CUSTOM = ['properties', 'resx', 'android'];
const DOCUSAURUS = /^\/docusaurus-plugin-content-(?:(docs)\/current|(blog))/;

export class Layouts {
  private readonly namesIn = memoise((folder): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []));

  constructor(
    private readonly from: string,
    /** What the project's own markers stand for, such as `tw` for zh-TW. */
    private readonly languages: Readonly<Record<string, string>> = {},
  ) {}

  languageOf(marker: string): string | undefined {
    return Object.hasOwn(this.languages, marker) ? this.languages[marker] : languageOfMarker(marker);
  }

  /** From the file's name upwards, and in each name the longest marker first. */
  private markersIn(path: string): Marked[] {
    const names = slashed(resolve(path)).split('/');
    return names.flatMap((_, up) => {
      const at = names.length - 1 - up;
      const name = names[at];
      const [folder, rest] = [`${names.slice(0, at).join('/')}/`, ['', ...names.slice(at + 1)].join('/')];
      const stem = up === 0 ? name.replace(/\.[^.]+(?:\.gz)?$/, '') : name.replace(/\.lproj$/, '');
      // In a folder's name, the language is all of it, or follows Android's "values-".
      const starts =
        up === 0
          ? [0, ...Array.from(stem.matchAll(/[._-]/g), ({ index }) => index + 1)]
          : [/^values-/.test(stem) ? 7 : 0];
      return starts.flatMap((start) => {
        const end = up === 0 && stem.includes('.', start) ? stem.indexOf('.', start) : stem.length;
        const marker = stem.slice(start, end);
        const language = this.languageOf(marker);
        return language ? { folder, before: name.slice(0, start), after: name.slice(end), rest, marker, language } : [];
      });
    });
  }

  /** The files that differ from this one in their marker alone. */
  private siblingsOf({ folder, before, after, rest }: Marked): { path: string; language: string }[] {
    return this.namesIn(folder).flatMap((name) => {
      if (!name.startsWith(before) || !name.endsWith(after)) return [];
      const marker = name.slice(before.length, name.length - after.length);
      const language = marker === 'Base' && after === '.lproj' ? this.from : this.languageOf(marker);
      return language && existsSync(folder + name + rest) ? { path: folder + name + rest, language } : [];
    });
  }

  private unmarkedSource({ folder, before, after, rest }: Marked): string | undefined {
    const parent = folder.split('/').at(-2) ?? '';
    const above = folder.slice(0, -parent.length - 1);
    const candidates = before
      ? [folder + before.slice(0, -1) + after + rest]
      : rest && !after
        ? [
            folder + rest.slice(1),
            TRANSLATIONS_FOLDER.test(parent) ? above + rest.replace(DOCUSAURUS, '/$1$2').slice(1) : '',
          ]
        : [];
    return candidates.find((path) => path && existsSync(path));
  }

  /** Whether a marker surely names a language, when no marked source says so. */
  private isSure(marked: Marked, path: string): boolean {
    const { folder, before, rest, marker } = marked;
    const format = pairedFormatOf(path);
    if (Object.hasOwn(this.languages, marker) || UNMARKED_BY_CUSTOM.includes(format?.name ?? '')) return true;
    if (TRANSLATIONS_FOLDER.test(folder.split('/').at(-2) ?? '')) return true;
    const others = this.siblingsOf(marked).filter(({ language }) => language !== marked.language);
    if (others.some(({ language }) => !ALSO_WORDS.has(language))) return true;
    // Settings have such names too: tsconfig.es.json, compose.eu.yml.
    if (format?.paired === 'by key') return /[-_]/.test(marker);
    return !ALSO_WORDS.has(marker.toLowerCase()) || (!rest && before.endsWith('.'));
  }

  /** The language that a path names, if it names one beyond doubt. */
  languageOfPath(path: string): string | undefined {
    const depth = slashed(path).split('/').length;
    const named = this.markersIn(path).filter(({ rest }) => rest.split('/').length <= depth);
    return named.find((marked) => !marked.before || marked.before.endsWith('.') || this.isSure(marked, path))?.language;
  }

  /** What a file of one language is to its project. Sources are given as absolute paths. */
  place(path: string): Placing {
    const format = pairedFormatOf(path)?.name;
    const markers = this.markersIn(path).filter(({ before }) => format !== 'android' || before === 'values-');
    const isSource = (language: string): boolean => languageIn(language) === languageIn(this.from);
    for (const marked of markers) {
      const sources = this.siblingsOf(marked).filter(({ language }) => isSource(language));
      if (sources.length === 0 || isSource(marked.language)) continue;
      const exact = sources.filter(({ language }) => language === this.from);
      const source = exact.at(-1) ?? sources.find(({ language }) => language.endsWith('-US')) ?? sources[0];
      return { role: 'translation', source: source.path, from: source.language, to: marked.language };
    }
    for (const marked of markers.filter(({ language }) => !isSource(language))) {
      const [source, to] = [this.unmarkedSource(marked), marked.language];
      if (source)
        return this.isSure(marked, path)
          ? { role: 'translation', source, from: this.from, to }
          : { role: 'doubtful', source, to };
    }
    const language = format === 'android' ? markers[0]?.language : this.languageOfPath(path);
    if (!language) return { role: 'other' };
    return isSource(language) ? { role: 'source' } : { role: 'orphan', to: language };
  }
}
