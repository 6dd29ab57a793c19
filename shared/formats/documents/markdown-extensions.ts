// What documentation tools add to Markdown. The parser would take it for prose, so it is blanked out first, which
// keeps every offset.
import type { Span } from '../../base/contract.js';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n((?:[^\n]*\n)*?)(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/;

/** A line that opens or closes a box, and the title that it may have. */
const BOX_LINE =
  /^(?:[ \t]*(?::{3,}[\w-]*(?:\[(.*)\].*| +(?:\w+ +)?(.*)|.*)|\/{3,}[^|\r\n]*(?:\| *(.*))?|(?:!!!|\?\?\?\+?|===) [^"\r\n]*(?:"(.*)")?.*))$/dgm;

const MARKS = [
  // A heading's id, or attributes as kramdown has them.
  /\{ ?[#:.][^{}\n]*\}(?=[ \t]*\r?$)/gm,
  // An include, Liquid tag or Hugo shortcode on a line of its own.
  /^[ \t]*(?:\{[*!%].*[*!%]\}|\{\{[<%].*[>%]\}\})[ \t]*\r?$/gm,
  // GitHub's alerts.
  /(?<=> ?)\[![A-Za-z]+\]/g,
  /^\$\$[^$]+\$\$/gm,
];

const blank = (text: string): string => text.replace(/[^\r\n]/g, ' ');

export interface Prepared {
  text: string;
  /** The YAML inside the front matter. */
  frontMatter?: Span;
  /** The titles of boxes. */
  titles: Span[];
  /** MkDocs indents what stands in a box, so indented text is no code. */
  indentsProse: boolean;
}

export function withoutExtensions(markdown: string, isMdx: boolean): Prepared {
  const [front = '', fence, yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const isFrontMatter = /^[\w"'-]+ *[:=]/m.test(yaml) || !yaml.trim();
  const start = front.indexOf('\n') + 1;
  const body = isFrontMatter ? blank(front) + markdown.slice(front.length) : markdown;
  const titles = Array.from(body.matchAll(BOX_LINE), ({ indices }) => indices?.slice(1).find(Boolean))
    .filter((title) => title !== undefined)
    .map(([from, to]) => ({ start: from, end: to }));
  // MDX has no HTML comments, but tools that read it allow them.
  const marks = isMdx ? [...MARKS, /<!--(?:(?!<!--)[\s\S])*?-->/g] : MARKS;
  return {
    text: [BOX_LINE, ...marks].reduce((text, mark) => text.replace(mark, blank), body),
    frontMatter: isFrontMatter && fence === '---' ? { start, end: start + yaml.length } : undefined,
    titles,
    indentsProse: /^(?:!!!|\?\?\?\+?|===) \S/m.test(body),
  };
}
