import type { TextFile } from '../paired/text-file.js';
import { type Catalog, localeFormat } from './catalog.js';
import { jsonMessage, memberOf, membersOf, type Node, parseJsonTree } from './json-tree.js';
import { catalogOf, type Leaf } from './nested-keys.js';

/** Chrome's and Docusaurus's `message`, FormatJS's `defaultMessage` and Transifex's `string`, with what may stand beside them. */
const TEXT_FIELDS = ['message', 'defaultMessage', 'string'];
const NOTE_FIELDS = ['description', 'placeholders', 'context', 'developer_comment', 'character_limit', 'id', 'meaning'];

/** ARB's `@key` and `@@locale`, MediaWiki's `@metadata`, and the like. */
const METADATA = /^(?:@|\$schema$|_comment$|\/\/)/;

function textField(node: Node): Node | undefined {
  const members = node.type === 'object' ? membersOf(node).filter(([key]) => !NOTE_FIELDS.includes(key)) : [];
  const [[key, value] = []] = members;
  return members.length === 1 && TEXT_FIELDS.includes(key ?? '') && value?.type === 'string' ? value : undefined;
}

function readJson(file: TextFile): Catalog {
  const root = parseJsonTree(file);
  if (root && !root.children) throw file.error(root.offset, 'a locale file is an object of keys and messages');
  const leaves: Leaf[] = [];
  function walk(node: Node, path: string[]): void {
    if (node.type === 'string') leaves.push({ path, message: jsonMessage(file, '', node) });
    for (const [key, child] of membersOf(node)) if (!METADATA.test(key)) walk(child, [...path, key]);
  }
  const members = membersOf(root).filter(([key]) => !METADATA.test(key));
  // Only if all entries are of that shape: in a nested file, "message" and "description" are keys like any other.
  const hasNotes = members.every(([, node]) => textField(node));
  for (const [key, node] of members) {
    // In a list, as go-i18n has it, an entry's key is its id.
    const id = root?.type === 'array' ? memberOf(node, 'id') : undefined;
    const path = [String(id?.value ?? key)];
    if (node.type !== 'object') walk(node, path);
    else
      for (const [name, child] of membersOf(node))
        if (hasNotes ? child === textField(node) : child !== id && !METADATA.test(name)) walk(child, [...path, name]);
  }
  const catalog = catalogOf(leaves);
  return { ...catalog, language: catalog.language ?? memberOf(root, '@@locale')?.value };
}

export const json = localeFormat(readJson);

export const arb = localeFormat(readJson, { exactAsCategory: true });
