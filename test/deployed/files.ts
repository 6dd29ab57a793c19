// One small file of each format, each with one wrong number to repair.
import { zipSync } from 'fflate';

const [SOURCE, MT] = ['这家医院有320名医生。', 'The hospital has 230 doctors.'];
const OFFICE = 'http://schemas.openxmlformats.org';

const cells = (row: number, ...texts: string[]) =>
  `<row r="${row}">${texts.map((text, at) => `<c r="${'AB'[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
const relation = (type: string, target: string) =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="r1" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;

const WORKBOOK = {
  '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
  'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
  'xl/workbook.xml': `<workbook xmlns="${OFFICE}/spreadsheetml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
  'xl/worksheets/sheet1.xml': `<worksheet xmlns="${OFFICE}/spreadsheetml/2006/main"><sheetData>${cells(1, 'source', 'mt')}${cells(2, SOURCE, MT)}</sheetData></worksheet>`,
};

export const FILES: Record<string, Buffer> = {
  'a.csv': Buffer.from(`\ufeffsource;mt\r\n"${SOURCE}";${MT}\r\n`),
  'a.tsv': Buffer.from(`\ufeffsource\tmt\n${SOURCE}\t${MT}\n`, 'utf16le'),
  'a.xlsx': Buffer.from(
    zipSync(Object.fromEntries(Object.entries(WORKBOOK).map(([name, xml]) => [name, Buffer.from(xml)]))),
  ),
  'a.po': Buffer.from(`#, fuzzy\nmsgid "${SOURCE}"\nmsgstr "${MT}"\n\nmsgid "你好"\nmsgstr ""\n`),
  'a.tmx': Buffer.from(
    `<tmx version="1.4"><header srclang="zh"/><body><tu creationid="MT!"><tuv xml:lang="zh"><seg>${SOURCE}</seg></tuv><tuv xml:lang="en"><seg>${MT}</seg></tuv></tu></body></tmx>`,
  ),
  'a.xlf': Buffer.from(
    `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file source-language="zh" target-language="en"><body><trans-unit id="0" translate="no"><source>一</source><target>two</target></trans-unit><trans-unit id="1"><source><g id="1">${SOURCE}</g></source><target><g id="1">${MT}</g></target></trans-unit></body></file></xliff>`,
  ),
};
