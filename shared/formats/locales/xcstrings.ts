// Xcode's string catalogue holds the source and every translation.
import { LIMITS } from '../../base/limits.js';
import { inLanguage } from '../languages.js';
import { literal } from '../paired/mapping.js';
import { type TextFile, wholeFile } from '../paired/text-file.js';
import { blockOf } from '../paired/units.js';
import { textFormat } from '../text-format.js';
import { type Message, pairMessages } from './catalog.js';
import { jsonMessage, memberOf, membersOf, type Node, parseJsonTree } from './json-tree.js';
import type { PluralForm } from './plural-forms.js';

/** A localisation's texts: its own, those of its plurals and devices, and those that are substituted into it. */
function messagesIn(file: TextFile, node: Node | undefined, key: string, form?: PluralForm): Message[] {
  const unit = memberOf(node, 'stringUnit');
  const [value, state] = [memberOf(unit, 'value'), memberOf(unit, 'state')?.value];
  const origin = state === 'needs_review' ? 'draft' : undefined;
  const varied = membersOf(memberOf(node, 'variations')).flatMap(([kind, variants]) =>
    membersOf(variants).flatMap(([name, variant]) =>
      messagesIn(file, variant, `${key} (${name})`, {
        key,
        category: name,
        declared: true,
        numbered: kind !== 'plural',
      }),
    ),
  );
  return [
    ...(value?.type === 'string' ? [{ ...jsonMessage(file, key, value), form, origin } satisfies Message] : []),
    ...varied,
    ...membersOf(memberOf(node, 'substitutions')).flatMap(([name, part]) => messagesIn(file, part, `${key} @${name}`)),
  ];
}

export const xcstrings = textFormat(async function* (input, { to }) {
  const file = await wholeFile(input, LIMITS.localeCharacters);
  const root = parseJsonTree(file);
  const sourceLang = memberOf(root, 'sourceLanguage')?.value;
  if (typeof sourceLang !== 'string') throw file.error(0, 'a string catalogue needs a "sourceLanguage"');
  const entries = membersOf(memberOf(root, 'strings'))
    .filter(([, entry]) => memberOf(entry, 'extractionState')?.value !== 'stale')
    .map(([key, entry]) => ({
      key,
      locked: memberOf(entry, 'shouldTranslate')?.value === false,
      languages: new Map(membersOf(memberOf(entry, 'localizations'))),
    }));
  const sources = entries.flatMap(({ key, locked, languages }) => {
    const stated = messagesIn(file, languages.get(sourceLang), key);
    // Where the source language has no text of its own, the key is the text.
    const own: Message = { key, value: literal(key, 0, key.length), at: 0, splices: () => [] };
    return (stated.length > 0 ? stated : [own]).map((message) => ({ ...message, locked }));
  });
  const all = [...new Set(entries.flatMap(({ languages }) => [...languages.keys()]))]
    .filter((language) => language !== sourceLang)
    .map((language) => ({ language }));
  const units = (to ? inLanguage(all, to) : all).flatMap(({ language: targetLang }) => {
    const targets = entries.flatMap(({ key, languages }) => messagesIn(file, languages.get(targetLang), key));
    return pairMessages(sources, targets, { file, sourceLang, targetLang });
  });
  yield blockOf(file, units);
});
