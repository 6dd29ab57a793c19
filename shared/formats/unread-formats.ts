// Structured files that Lacuna does not read. Taken for plain text, their keys and code would be edited as prose.
import { InputError } from '../base/errors.js';
import { bareName } from './formats.js';

interface UnreadFormat {
  what: string;
  extension?: RegExp;
  opening?: RegExp;
  wayRound: string;
}

const EXPORT = 'Export its text as XLIFF, PO or JSON, and check that.';
const pandoc = (from: string): string =>
  `Convert both files to Markdown, as with pandoc FILE.${from} -o FILE.md, and check those.`;

// biome-ignore format: a table
const UNREAD: UnreadFormat[] = [
  { what: 'a Fluent file', extension: /\.ftl$/, wayRound: 'Export it as XLIFF or PO from your translation platform, and check that.' },
  { what: 'a Qt Linguist file', opening: /^\s*(?=<)[\s\S]*<(?:!DOCTYPE )?TS[\s>]/, wayRound: 'Convert it with lconvert -i FILE.ts -o FILE.xlf, and check that.' },
  { what: 'a Word document (DOCX)', extension: /\.doc[xm]?$/, opening: /^PK[\s\S]*word\//, wayRound: pandoc('docx') },
  { what: 'an office document', extension: /\.(?:odt|rtf|epub|pptx?|odp|idml)$/, opening: /^\{\\rtf/, wayRound: pandoc('odt') },
  { what: 'a PDF file', extension: /\.pdf$/, opening: /^%PDF-/, wayRound: 'Extract the text of both files, as with pdftotext, and check that.' },
  { what: 'reStructuredText, AsciiDoc, LaTeX or a notebook', extension: /\.(?:rst|adoc|asciidoc|tex|ipynb)$/, wayRound: pandoc('rst') },
  { what: 'a subtitle file', extension: /\.(?:ass|ssa|sbv|sub|ttml|dfxp)$/, wayRound: 'Convert both files to SRT, as with ffmpeg -i FILE.ass FILE.srt, and check those.' },
  { what: 'program code', extension: /\.(?:[cm]?[jt]sx?|php|py|rb|vue|rc)$/, wayRound: EXPORT },
  { what: 'a TOML or INI file', extension: /\.(?:toml|ini)$/, wayRound: EXPORT },
];

const OTHER_XML: UnreadFormat = { what: 'XML of an unknown kind', wayRound: EXPORT };

const refusal = (name: string, { what, wayRound }: UnreadFormat): InputError =>
  new InputError(`${name} is ${what}, which Lacuna does not read. ${wayRound}`);

/** The error for a file of such a kind, by its name and its first bytes. */
export function unreadFormatError(name: string, opening: string): InputError | undefined {
  const found = UNREAD.find((format) => format.extension?.test(bareName(name)) || format.opening?.test(opening));
  return found && refusal(name, found);
}

export const unknownXmlError = (name: string): InputError => refusal(name, OTHER_XML);
