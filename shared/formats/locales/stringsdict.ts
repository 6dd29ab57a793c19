import type { TextFile } from '../paired/text-file.js';
import { childOf, type Element } from '../xml/element.js';
import { parseXml, XML_DECLARATION } from '../xml/reader.js';
import { type Catalog, localeFormat, type Message } from './catalog.js';
import { CATEGORY } from './plural-forms.js';
import { xmlMessage } from './xml-messages.js';

const FORMAT_KEY = 'NSStringLocalizedFormatKey';
/** A format that is one variable and no text. Translators may name that variable as they like. */
const ONE_VARIABLE = /^%(?:\d+\$)?#@(\w+)@$/;

function readStringsdict(file: TextFile): Catalog {
  const { xml, root } = parseXml(file.text, file.name, 'plist');
  const membersOf = (dict?: Element): [string, Element][] =>
    (dict?.children ?? []).flatMap((child, at, all) =>
      child.local === 'key' && all[at + 1] ? [[xml.textOf(child), all[at + 1]]] : [],
    );
  const messages = membersOf(childOf(root, 'dict')).flatMap(([entry, dict]) => {
    const members = membersOf(dict);
    const only = ONE_VARIABLE.exec(xml.textOf(members.find(([name]) => name === FORMAT_KEY)?.[1]))?.[1];
    return members.flatMap(([name, element]): Message[] => {
      if (name === FORMAT_KEY) return only ? [] : [xmlMessage(file, xml, entry, element)];
      const key = name === only ? entry : `${entry} @${name}`;
      return membersOf(element)
        .filter(([category, text]) => text.local === 'string' && !category.startsWith('NSStringFormat'))
        .map(([category, text]) => ({
          ...xmlMessage(file, xml, `${key} (${category})`, text),
          form: { key, category, declared: true, numbered: !CATEGORY.test(category) },
        }));
    });
  });
  return { messages };
}

export const stringsdict = localeFormat(readStringsdict, { declaration: XML_DECLARATION });
