// A locale file is a catalogue of messages, and a translation is paired with its source key by key.
import type { Finding } from '../../base/contract.js';
import { InputError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { groupBy } from '../../base/text/groups.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import type { Format, UnitContent } from '../document.js';
import type { MappedText } from '../mapped-text.js';
import { fileOffset } from '../paired/mapping.js';
import { pairedFormat, type TextFile } from '../paired/text-file.js';
import { blockOf, type PlacedUnit, wholeFinding } from '../paired/units.js';
import type { TextRules } from '../text-format.js';
import { breaksPlaceholders } from './placeholders.js';
import { lackingForms, lackingIcuForms, type PluralForm } from './plural-forms.js';

export interface Message extends Pick<UnitContent, 'origin' | 'tags'> {
  key: string;
  /** Set if its key reads as a form of a plural. The source decides whether it is one. */
  form?: PluralForm;
  value: MappedText;
  /** Where it stands in the file. */
  at: number;
  /** The file says that it is not to be translated. */
  locked?: boolean;
  /** Its text is another key's, and is checked there. */
  alias?: boolean;
  /** Edits of its text as splices of the file, escaped as the format has it. */
  splices(edits: readonly Splice[], source: Message): Splice[];
  refuse?(edits: readonly Splice[], source: Message): string | undefined;
}

export interface Catalog {
  messages: Message[];
  /** The language that the file itself names. */
  language?: string;
}

export interface Pairing {
  /** The translation's file. */
  file: TextFile;
  sourceLang?: string;
  targetLang?: string;
  /** The format takes ICU's `=0`, `=1` and `=2` for the categories zero, one and two. */
  exactAsCategory?: boolean;
}

const SMALL_COUNT = /^(?:zero|one|two|\d)$/;

const isPlural = (forms: readonly Message[]): boolean =>
  forms.some(({ form }) => form?.declared) ||
  (forms.length > 1 && forms.some(({ form }) => form?.category === 'other'));

/** The source's messages by the key that a translation must have: their own, or their plural's. */
function entriesOf(messages: readonly Message[]): Map<string, Message[]> {
  const groups = groupBy(messages, ({ form }) => form?.key);
  const plurals = new Set([...groups].flatMap(([key, forms]) => (key !== undefined && isPlural(forms) ? key : [])));
  return groupBy(messages, ({ key, form }) => (form && plurals.has(form.key) ? form.key : key));
}

/** A key such as `step_1` or `gender.other` may be a message of its own. */
function isFormOfEntry(key: string, form: PluralForm, entries: ReadonlyMap<string, Message[]>): boolean {
  if (key !== form.key && entries.has(key)) return false;
  return !/^\d$/.test(form.category) || Boolean(entries.get(form.key)?.some((source) => source.form));
}

function sourceOf({ form }: Message, sources: readonly Message[], isForm: boolean): Message {
  const having = (category?: string): Message | undefined => {
    const found = sources.filter((one) => one.form?.category === category);
    return found.findLast(({ alias }) => !alias) ?? found[0];
  };
  // Of keys that are repeated, the last counts, and an alias only if there is no other.
  return having(isForm ? form?.category : undefined) ?? having('other') ?? sources[sources.length - 1];
}

function pluralFinding(unit: UnitContent, forms: string[], fallsBack: boolean): Finding[] {
  const severity = fallsBack && !forms.includes('other') ? 'minor' : 'major';
  const { target: _target, ...finding } = wholeFinding('plural', severity, unit.segment);
  return forms.length > 0 ? [{ ...finding, end: 0, text: '', forms }] : [];
}

function unitOf(target: Message, source: Message, pairing: Pairing): PlacedUnit {
  const { file, sourceLang, targetLang, exactAsCategory } = pairing;
  const { value, at, key, origin, tags } = target;
  const unit: PlacedUnit = {
    line: file.positionOf(at).line,
    segment: { id: key, source: source.value.text, mt: value.text, sourceLang, targetLang },
    skip: source.locked || target.locked || target.alias ? 'locked' : value.text.trim() ? undefined : 'untranslated',
    origin,
    tags: tags && [...new Set([...tags, ...(source.tags ?? [])])],
    locate: (offset) => file.positionOf(fileOffset(value, offset, at)),
    splices: (edits) => target.splices(edits, source),
    refuse(edits) {
      if (edits.some((edit) => value.breaks(edit))) return 'it would change markup or protected text';
      if (!value.text && edits.length > 0 && target.splices(edits, source).length === 0)
        return 'the entry has no place for a text';
      if (breaksPlaceholders(source.value.text, value.text, applyEdits(value.text, edits)))
        return 'it would break a placeholder';
      return target.refuse?.(edits, source);
    },
  };
  unit.findings = pluralFinding(unit, lackingIcuForms(value.text, targetLang, exactAsCategory), true);
  return unit;
}

/** A unit for each message of the translation that the source has, then one for each that the translation lacks. */
export function pairMessages(sources: readonly Message[], targets: readonly Message[], pairing: Pairing): PlacedUnit[] {
  const { sourceLang, targetLang } = pairing;
  const entries = entriesOf(sources.filter(({ value }) => value.text.trim()));
  const plurals = new Map<string, { unit: PlacedUnit; forms: PluralForm[] }>();
  const seen = new Set<string>();
  const units = targets.flatMap((target) => {
    const { form } = target;
    const isForm = form !== undefined && isFormOfEntry(target.key, form, entries);
    const key = isForm ? form.key : target.key;
    const entry = entries.get(key);
    if (!entry) return [];
    seen.add(key);
    const unit = unitOf(target, sourceOf(target, entry, isForm), pairing);
    if (!isForm) return unit;
    unit.countImplied = SMALL_COUNT.test(form.category);
    if (!unit.skip) plurals.set(key, { unit, forms: [...(plurals.get(key)?.forms ?? []), form] });
    return unit;
  });
  for (const { unit, forms } of plurals.values())
    unit.findings = pluralFinding(unit, lackingForms(forms, targetLang), !forms[0].noFallback);
  for (const [id, entry] of entries) {
    if (seen.has(id) || entry.some(({ locked }) => locked)) continue;
    const segment = { id, source: entry[entry.length - 1].value.text, mt: '', sourceLang, targetLang };
    units.push({ line: 1, segment, skip: 'untranslated', absent: true });
  }
  return units;
}

/** Makes a format of a reader of one file's messages. */
export const localeFormat = (
  read: (file: TextFile) => Catalog,
  { exactAsCategory, ...rules }: TextRules & Pick<Pairing, 'exactAsCategory'> = {},
): Format =>
  pairedFormat(
    (sourceFile, file, { from, to }) => {
      const [source, target] = [read(sourceFile), read(file)];
      const languages = { sourceLang: from ?? source.language, targetLang: to ?? target.language };
      const units = pairMessages(source.messages, target.messages, { file, ...languages, exactAsCategory });
      if (target.messages.length > 0 && units.length > 0 && units.every(({ absent }) => absent))
        throw new InputError(`${file.name} has none of the keys of ${sourceFile.name}. Is that its source?`);
      return blockOf(file, units);
    },
    LIMITS.localeCharacters,
    { escapes: true, ...rules },
  );
