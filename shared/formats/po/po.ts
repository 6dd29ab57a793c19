import { MARKUP } from '../../base/text/markup.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { isEngine } from '../author.js';
import { changeNotes, dealOut, mayChange, type Revision, type UnitContent } from '../document.js';
import { lengthLimit } from '../length-limit.js';
import { inOrder, insertAt, type MappedText } from '../mapped-text.js';
import { textFormat } from '../text-format.js';
import { escapeString, type PoEntry, streamEntries } from './entries.js';
import { withoutFuzzy } from './fuzzy.js';

interface PoUnit extends UnitContent {
  mapped?: MappedText;
}

interface Header {
  sourceLang?: string;
  targetLang?: string;
  /** It names a person as its translator, who stands behind every entry that is not fuzzy. */
  signed?: boolean;
}

const textOf = ({ fields }: PoEntry, keyword: string): string | undefined => fields.get(keyword)?.mapped.text;
const flagLines = ({ comments }: PoEntry): PoEntry['comments'] => comments.filter(({ text }) => /^\s*#,/.test(text));
const flagsOf = (entry: PoEntry): string[] =>
  flagLines(entry).flatMap(({ text }) =>
    text
      .split(',')
      .slice(1)
      .map((flag) => flag.trim()),
  );

// What xgettext, msginit and Weblate leave where nobody has translated.
const NOBODY = /^(?:$|<|FULL NAME|Automatically generated|Anonymous|None\b|Weblate)/i;

function headerOf(entry: PoEntry): Header {
  const field = (name: string): string =>
    new RegExp(`^${name}:(.*)`, 'im').exec(textOf(entry, 'msgstr') ?? '')?.[1].trim() ?? '';
  // A locale may go on with a character set or a modifier: sr_RS.UTF-8@latin.
  const language = (name: string): string | undefined => field(name).replace(/[.@].*/, '') || undefined;
  const translator = field('Last-Translator');
  return {
    sourceLang: language('X-Source-Language'),
    targetLang: language('Language'),
    signed: !NOBODY.test(translator) && !isEngine(translator),
  };
}

/** Keeps to what `msgfmt --check` demands. */
function refuse(source: string, mapped: MappedText, flags: string[], edits: readonly Splice[]): string | undefined {
  const [before, after] = [mapped.text, applyEdits(mapped.text, edits)];
  if (before.startsWith('\n') !== after.startsWith('\n') || before.endsWith('\n') !== after.endsWith('\n')) {
    return 'it would move the line break at the start or the end of the message';
  }
  const signs = flags
    .filter((flag) => /^(?!no-).+-format$/.test(flag))
    .map((flag) => (/brace|csharp|java-format/.test(flag) ? '{}' : '%'));
  const strays = (text: string): number =>
    [...text.replace(MARKUP, (found) => (source.includes(found) ? '' : found)).replaceAll('%%', '')].filter((one) =>
      signs.join('').includes(one),
    ).length;
  return strays(after) > strays(before) ? 'it would break the format string' : undefined;
}

function unitsOf(entry: PoEntry, { signed, ...languages }: Header): PoUnit[] {
  const [singular, plural, flags] = [textOf(entry, 'msgid'), textOf(entry, 'msgid_plural'), flagsOf(entry)];
  const forms = [...entry.fields].filter(([keyword]) => keyword.startsWith('msgstr'));
  const [first] = entry.fields.values();
  const incomplete =
    first && (singular === undefined || forms.length === 0)
      ? { line: first.line, message: 'The entry needs a msgid and a msgstr.' }
      : undefined;
  const error = entry.error ?? incomplete;
  if (error) return [{ line: error.line, segment: { source: singular ?? '', mt: '' }, error: error.message }];
  if (!singular) return [];
  // Arabic's six forms start with zero, one and two. Other languages with more than one form start with one.
  const one = forms.length === 6 ? 1 : forms.length > 1 ? 0 : -1;
  return forms.map(([, { mapped, line }], form) => {
    const source = plural !== undefined && form !== one ? plural : singular;
    return {
      line,
      segment: { id: textOf(entry, 'msgctxt'), source, mt: mapped.text, ...languages },
      skip: !mapped.text.trim() ? 'untranslated' : flags.includes('read-only') ? 'locked' : undefined,
      origin: flags.includes('fuzzy') ? 'draft' : signed ? 'person' : undefined,
      countImplied: plural !== undefined && form <= (forms.length === 6 ? 2 : one),
      mapped,
      refuse: (edits) =>
        refuse(`${singular} ${plural}`, mapped, flags, edits) ?? tooLong(flags, applyEdits(mapped.text, edits)),
    };
  });
}

// Weblate's flag.
const tooLong = (flags: string[], text: string): string | undefined =>
  lengthLimit(flags.find((flag) => flag.startsWith('max-length:'))?.split(':')[1])(text);

function written(entry: PoEntry, units: PoUnit[], revisions: (Revision | undefined)[]): string {
  if (entry.error || !revisions.some(mayChange)) return entry.text;
  const { comments, fields, lineEnd } = entry;
  const [first] = fields.values();
  // Translators' comments come first, and flags come last but for the previous msgid.
  const before = (pattern: RegExp): number => (comments.find(({ text }) => pattern.test(text)) ?? first).start;
  const { added, removed } = changeNotes(revisions, comments, ({ text }) => text.replace(/^# /, ''));
  const notes = added.map((note) => `# ${note.replace(/[\r\n]+/g, ' ')}${lineEnd}`);
  const edits = units.flatMap(({ mapped }, at) => mapped?.splices(revisions[at]?.edits ?? [], escapeString) ?? []);
  const splices = [insertAt(before(/^\s*#[.:,|]/), notes.join('')), ...edits];
  for (const { start, text } of removed) {
    const end = start + text.length;
    splices.push({ start, end: end + (entry.text.startsWith('\r\n', end) ? 2 : 1), text: '' });
  }
  if (edits.length > 0 && revisions.some((revision) => revision?.review)) {
    const isOpen = (unit: PoUnit, at: number): boolean =>
      revisions[at]?.review === 'open' || !applyEdits(unit.segment.mt, revisions[at]?.edits ?? []).trim();
    if (!units.some(isOpen)) splices.push(...withoutFuzzy(entry));
  } else if (edits.length > 0 && !flagsOf(entry).includes('fuzzy')) {
    const flags = flagLines(entry).at(-1);
    splices.push(
      flags
        ? insertAt(flags.start + flags.text.indexOf(',') + 1, ' fuzzy,')
        : insertAt(before(/^\s*#\|/), `#, fuzzy${lineEnd}`),
    );
  }
  return applyEdits(entry.text, inOrder(splices));
}

/** Each form of each message is a unit. Sources are English unless the header or the options say otherwise. */
export const po = textFormat(
  async function* ({ name, chunks }, { from }) {
    let header: Header = {};
    for await (const entries of streamEntries(chunks, name)) {
      const found = entries.map((entry) => {
        if (textOf(entry, 'msgid') === '' && !entry.fields.has('msgctxt')) header = headerOf(entry);
        return unitsOf(entry, { ...header, sourceLang: header.sourceLang ?? from ?? 'en' });
      });
      yield {
        units: found.flat(),
        write: (revisions) =>
          dealOut(revisions, found)
            .map((own, at) => written(entries[at], found[at], own))
            .join(''),
      };
    }
  },
  { declaration: /^\s*"Content-Type:[^"\n]*charset=(?!CHARSET|utf-?16|ascii)([\w.:-]+)/im },
);
