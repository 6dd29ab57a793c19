import { zipSync } from 'fflate';

export const text = (value: string, place?: string): string =>
  `<c${place ? ` r="${place}"` : ''} t="inlineStr"><is><t>${value}</t></is></c>`;

export const HEADER = `<row r="1">${text('Source')}${text('Target')}</row>`;

export const sheet = (rows: string, merged: readonly string[] = []): string =>
  `<worksheet><dimension ref="A1:B2"/><sheetData>${rows}</sheetData>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</worksheet>`;

const related = (links: string[][]): string =>
  `<Relationships>${links.map(([type, target], at) => `<Relationship Id="r${at}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;

interface Layout {
  /** Each tab's title and part. By default, every part has one. */
  tabs?: string[][];
  strings?: string;
}

/** `sheets` are by their names in the folder `xl`. */
export function workbookOf(sheets: Record<string, string | Uint8Array>, layout: Layout = {}): Uint8Array {
  const { tabs = Object.keys(sheets).map((path) => [path, path]), strings = '' } = layout;
  const parts = {
    'workbook.xml': `<workbook><sheets>${tabs.map(([title], at) => `<sheet name="${title}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    '_rels/workbook.xml.rels': related([
      ...tabs.map(([, path]) => ['worksheet', path]),
      ['sharedStrings', 'strings.xml'],
    ]),
    'strings.xml': `<sst>${strings}</sst>`,
    ...sheets,
  };
  const entries = Object.entries(parts).map(([path, xml]) => [`xl/${path}`, Buffer.from(xml)]);
  const root = Buffer.from(related([['officeDocument', 'xl/workbook.xml']]));
  return zipSync({ '_rels/.rels': root, ...Object.fromEntries(entries) }, { level: 1 });
}
