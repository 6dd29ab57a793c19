import { InputError } from '../base/errors.js';
import { parseLanguage } from '../language/parse-language.js';
import type { FormatOptions, Unit } from './document.js';
import { languageIn } from './languages.js';
import { fileInput, openDocument, readUnits } from './open.js';

/** A source and a person's translation of it, without inline codes. */
export interface TextPair {
  source: string;
  target: string;
  /** ISO 639 codes, where the file or the options give them. */
  sourceLang?: string;
  targetLang?: string;
  line: number;
}

const codeOf = (spelling?: string): string | undefined => (spelling ? parseLanguage(spelling) : undefined);

function plain(text: string, tags: Unit['tags'] = []): string {
  if (tags.length === 0) return text.trim();
  // A lone code between two words may be a line break, so it leaves a space.
  const spaced = tags.reduce((rest, tag) => rest.replaceAll(tag, /^<(?:x|ph)\b/.test(tag) ? '\0' : ''), text);
  return spaced
    .replace(/(?<=[\p{Cased}\p{sc=Arabic}.!?,])\0+(?=[\p{Cased}\p{sc=Arabic}])/gu, ' ')
    .replaceAll('\0', '')
    .replace(/ {2,}/g, ' ')
    .trim();
}

function pairOf({ segment, tags, line, error }: Unit, name: string): TextPair {
  const { source, references, reference, target, mt } = segment;
  const translation = [Array.isArray(references) && references[0], reference, target, mt].find(
    (text) => typeof text === 'string',
  );
  if (error || typeof source !== 'string' || typeof translation !== 'string') {
    throw new InputError(`${name}, line ${line}: ${error ?? 'The row needs "source" and "target".'}`);
  }
  const [sourceLang, targetLang] = [segment.sourceLang, segment.targetLang].map((spelling) => {
    const code = languageIn(String(spelling ?? ''));
    if (code || !spelling) return code;
    throw new InputError(`${name}, line ${line}: ${JSON.stringify(spelling).slice(0, 40)} is not a language.`);
  });
  return { source: plain(source, tags), target: plain(translation, tags), sourceLang, targetLang, line };
}

/**
 * Streams the translations in a bilingual file of any format. A row's reference is taken before its `mt`, and
 * drafts are left out. With `from` or `to`, pairs that run the other way are turned and other languages left out.
 */
export async function* readPairs(path: string, options: FormatOptions = {}): AsyncGenerator<TextPair> {
  const [from, to] = [codeOf(options.from), codeOf(options.to)];
  const fits = (source = from, target = to): boolean => (!from || source === from) && (!to || target === to);
  const document = await openDocument(fileInput(path), options);
  let found = false;
  for await (const unit of readUnits(document)) {
    if (unit.skip === 'untranslated' && !unit.segment.references) continue;
    if (unit.origin === 'draft' && unit.skip !== 'approved') continue;
    const { source, target, sourceLang, targetLang, line } = pairOf(unit, document.name);
    if (!source || !target) continue;
    if (fits(sourceLang, targetLang)) {
      yield { source, target, sourceLang: sourceLang ?? from, targetLang: targetLang ?? to, line };
    } else if (sourceLang && targetLang && fits(targetLang, sourceLang)) {
      yield { source: target, target: source, sourceLang: targetLang, targetLang: sourceLang, line };
    } else continue;
    found = true;
  }
  if (found) return;
  const wanted = [from && ` from ${from}`, to && ` into ${to}`].join('');
  throw new InputError(
    `${document.name} has no finished translations${wanted}. Drafts and machine output are left out.`,
  );
}
