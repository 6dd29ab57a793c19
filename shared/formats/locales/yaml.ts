import { isAlias, isMap, isScalar, isSeq, Lexer, type Node, parseDocument, type Scalar } from 'yaml';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { applyEdits, type Splice } from '../../base/text/spans.js';
import { MappedText } from '../mapped-text.js';
import { decoded, literal } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { localeFormat } from './catalog.js';
import { catalogOf, type Leaf } from './nested-keys.js';

const LINE_BREAK = String.raw`(?<![ \t])[ \t]*\r?\n\s*`;
const SPECIAL: Record<string, RegExp> = {
  QUOTE_DOUBLE: new RegExp(String.raw`\\(?:x..|u.{4}|U.{8}|\r?\n[ \t]*|.)|${LINE_BREAK}`, 'g'),
  QUOTE_SINGLE: new RegExp(`''|${LINE_BREAK}`, 'g'),
};
const BREAKS = new RegExp(LINE_BREAK, 'g');

const valueIn = (yaml: string): unknown => {
  const { contents, errors } = parseDocument(`key: ${yaml}`, { version: '1.1' });
  return errors.length === 0 && isMap(contents) && contents.items.length === 1 ? contents.get('key') : undefined;
};

/** Maps a scalar's value, as the parser gives it, back to the file. */
function mappedValue(text: string, start: number, end: number, { type = 'PLAIN', value }: Scalar<string>): MappedText {
  const quote = type in SPECIAL ? 1 : 0;
  const header = type.startsWith('BLOCK') ? (/^.*\r?\n */.exec(text.slice(start, end))?.[0].length ?? 0) : quote;
  let shift = 0;
  const mapped = decoded(literal(text, start + header, end - quote), SPECIAL[type] ?? BREAKS, ({ 0: raw, index }) => {
    const folded = (): string => /^\s*/.exec(value.slice(index + shift))?.[0] ?? '';
    const read = raw === "''" ? "'" : raw[0] === '\\' ? String(valueIn(`"${raw}"`) ?? '') : folded();
    shift += read.length - raw.length;
    return read;
  });
  if (mapped.text === value) return mapped;
  const whole = new MappedText();
  whole.add('fixed', value, start, end);
  return whole;
}

function messageOf(text: string, scalar: Scalar<string>, offset: number, inFlow: boolean): Leaf['message'] {
  const [start, end] = (scalar.range ?? [0, 0]).map((at) => at + offset);
  const [raw, value] = [text.slice(start, end), mappedValue(text, start, end, scalar)];
  const spell = (added: string): string =>
    raw[0] === '"' ? JSON.stringify(added).slice(1, -1) : raw[0] === "'" ? added.replaceAll("'", "''") : added;
  function splices(edits: readonly Splice[]): Splice[] {
    const [wanted, inPlace] = [applyEdits(value.text, edits), value.splices(edits, spell)];
    const moved = inPlace.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start }));
    const edited = applyEdits(raw, moved);
    const isSafe = !edits.some((edit) => (inFlow ? /[\r\n,[\]{}]/ : /[\r\n]/).test(edit.text));
    if (isSafe && valueIn(edited) === wanted) return inPlace;
    // Its style cannot hold the new text, as a plain scalar cannot hold ": ", so it goes in double quotes.
    return [{ start, end: start + raw.trimEnd().length, text: JSON.stringify(wanted) }];
  }
  return { value, at: start, splices };
}

/** The parser takes long over brackets that are nested deep, so they are counted first. */
function checkBrackets(file: TextFile, yaml: string, offset: number): void {
  let [depth, at] = [0, offset];
  for (const token of new Lexer().lex(yaml)) {
    if (token === '[' || token === '{') file.checkDepth(++depth, at);
    else if (token === ']' || token === '}') depth--;
    if (!/^\p{Cc}$/u.test(token) || token === '\n') at += token.length;
  }
}

/** The strings in a span of a file, such as its front matter. An alias gives those of its anchor, not to be edited. */
export function yamlLeaves(file: TextFile, offset = 0, end = file.text.length): Leaf[] {
  const text = file.withLineFeeds;
  const yaml = text.slice(offset, end);
  checkBrackets(file, yaml, offset);
  const { contents, errors } = parseDocument(yaml, { uniqueKeys: false, prettyErrors: false });
  if (errors.length > 0) throw file.error(offset + errors[0].pos[0], `it is not valid YAML: ${errors[0].message}`);
  const anchors = new Map<string, Node>();
  const leaves: Leaf[] = [];
  const messages = new Map<Node, Leaf['message']>();
  let expanded = 0;
  function walk(node: unknown, path: string[], depth: number, inFlow: boolean, alias?: number): void {
    if (!isAlias(node) && !isScalar(node) && !isMap(node) && !isSeq(node)) return;
    const at = alias ?? offset + (node.range?.[0] ?? 0);
    file.checkDepth(depth, at);
    if (alias !== undefined && ++expanded > LIMITS.yamlAliasValues)
      throw file.error(at, `aliases stand for more than the limit of ${LIMITS.yamlAliasValues} values`, LimitError);
    if (node.anchor && alias === undefined) anchors.set(node.anchor, node);
    if (isAlias(node)) {
      if (!anchors.has(node.source)) throw file.error(at, `the alias *${node.source} has no anchor before it`);
      walk(anchors.get(node.source), path, depth + 1, inFlow, at);
    } else if (isScalar(node)) {
      if (typeof node.value !== 'string') return;
      const message = messages.get(node) ?? messageOf(text, node as Scalar<string>, offset, inFlow);
      messages.set(node, message);
      // Ruby reads :day as a symbol.
      const locked = node.type === 'PLAIN' && /^:\w/.test(node.value);
      leaves.push({
        path,
        message: alias === undefined ? { ...message, locked } : { ...message, at, locked, alias: true },
      });
    } else if (isSeq(node)) {
      for (const [index, item] of node.items.entries())
        walk(item, [...path, `${index}`], depth + 1, Boolean(node.flow), alias);
    } else {
      for (const { key, value } of node.items) {
        const name = String(isScalar(key) ? key.source : key);
        const merged = name === '<<' && isSeq(value) ? value.items : [value];
        for (const one of merged)
          walk(one, name === '<<' ? path : [...path, name], depth + 1, Boolean(node.flow), alias);
      }
    }
  }
  walk(contents, [], 0, false);
  return leaves;
}

/** Rails keeps a language's patterns for dates and numbers among its messages. */
const SETTINGS = /^(?:(?:date|time)\.formats\.|i18n\.|number\.(?:.*\.)?format\.)/;

export const yaml = localeFormat(
  (file) => {
    const catalog = catalogOf(yamlLeaves(file));
    for (const message of catalog.messages) message.locked ||= SETTINGS.test(message.key);
    return catalog;
  },
  { escapes: false },
);
