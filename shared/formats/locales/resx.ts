import { childOf, childrenOf } from '../xml/element.js';
import { parseXml, XML_DECLARATION } from '../xml/reader.js';
import { localeFormat } from './catalog.js';
import { xmlMessage } from './xml-messages.js';

export const resx = localeFormat(
  (file) => {
    const { xml, root } = parseXml(file.text, file.name, 'root');
    const messages = childrenOf(root, 'data').flatMap((data) => {
      const { name = '', type = 'System.String', mimetype } = data.attributes;
      const value = childOf(data, 'value');
      // Images, sizes and the form designer's own entries, whose names start with >>, are no text.
      if (!value || mimetype || !/^System\.String\b/.test(type) || name.startsWith('>>')) return [];
      // Microsoft's convention for a text that stays as it is.
      const locked = /\{Locked\}|@Invariant\b/.test(xml.textOf(childOf(data, 'comment')));
      return { ...xmlMessage(file, xml, name, value), locked };
    });
    return { messages };
  },
  { declaration: XML_DECLARATION },
);
