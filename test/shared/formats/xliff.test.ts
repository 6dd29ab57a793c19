import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../shared/base/errors.js';
import { applyEdits } from '../../../shared/base/text/spans.js';
import { change, edited, editedBytes, NOTE, rewritten, SUGGESTION, textsOf, unitsOf } from './files.js';

const file = (body: string, root = ''): string =>
  `<xliff version="1.2"${root}><file source-language="de-DE" target-language="en_US"><body>${body}</body></file></xliff>`;
const unit = (target = 'Monday', { on = '', onTarget = '', source = 'Dienstag', more = '' } = {}): string =>
  `<trans-unit id="1"${on}><source>${source}</source><target${onTarget}>${target}</target>${more}</trans-unit>`;
const REVIEW = ' state="needs-review-translation"';

describe('XLIFF 1.2', () => {
  test('an edit changes its words, the state and the notes, and no other byte', async () => {
    const around = (state: string, text: string, note: string): string =>
      `\ufeff<?xml version='1.0'?>\r\n${file(`<trans-unit id='1' >\r\n\t<source>Dienstag</source>\r\n\t<target\tstate = '${state}'>&#65; <g id="1">${text}</g><!-- x --><![CDATA[<]]>&apos;</target>\r\n\t<note>Hi</note>${note}\r\n</trans-unit>`)}`;
    const written = await edited('a.xlf', around('translated', 'Monday', ''));
    expect(written).toBe(
      around('needs-review-translation', 'Monday and Tuesday', `\r\n\t<note from="Lacuna">${NOTE}</note>`),
    );
  });

  test.each([
    ['locked', file(unit('Monday', { on: ' translate="no"' }))],
    ['locked', file(`<group translate="no">${unit()}</group>`)],
    ['approved', file(unit('Monday', { on: ' approved="yes"' }))],
    ['approved', file(unit('Monday', { onTarget: ' state="signed-off"' }))],
    ['untranslated', file(unit(' '))],
    ['untranslated', file(unit('Dienstag', { onTarget: ' state="needs-translation"' }))],
  ])('a unit that is %s is left alone', async (skip, xml) => {
    expect(await unitsOf('a.xlf', xml)).toMatchObject([{ skip }]);
    expect(await edited('a.xlf', xml)).toBe(xml);
  });

  test.each([
    { onTarget: ' state-qualifier="leveraged-tm"' },
    { on: ' maxwidth="17" size-unit="char"' },
    { on: ' maxwidth="400" size-unit="pixel"' },
    { on: ' maxwidth="400"' },
    { on: ' maxbytes="17"' },
  ])('%j gets a suggestion, once', async (attributes) => {
    const written = await edited('a.xlf', file(unit('Monday', attributes)));
    expect(written).toBe(file(unit('Monday', { ...attributes, more: `<note from="Lacuna">${SUGGESTION}</note>` })));
    expect(await edited('a.xlf', written)).toBe(written);
  });

  test('an edit that just fits is made, and tags take no room', async () => {
    expect(await edited('a.xlf', file(unit('<x id="1"/>Monday', { on: ' maxwidth="18" size-unit="char"' })))).toContain(
      'Monday and Tuesday</target>',
    );
  });

  test('segments pair by their marks, and other engines are alternatives', async () => {
    const mark = (mid: number, text: string): string => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
    const more = `<seg-source>${mark(1, 'Eins')} ${mark(2, 'Zwei')}</seg-source><alt-trans mid="1"><target>Uno</target></alt-trans>`;
    expect(
      (await unitsOf('a.xlf', file(unit(`${mark(2, 'Two')} ${mark(1, 'One')}`, { more })))).map(
        ({ segment }) => segment,
      ),
    ).toEqual([
      { id: '1/1', source: 'Eins', mt: 'One', sourceLang: 'de-DE', targetLang: 'en_US', alternatives: ['Uno'] },
      { id: '1/2', source: 'Zwei', mt: 'Two', sourceLang: 'de-DE', targetLang: 'en_US' },
    ]);
  });
});

describe('inline codes', () => {
  const source = 'Ein <ph id="1">&lt;br&gt;</ph> <g id="2">Wort</g>';
  const write = async (target: string, old: string, text: string): Promise<string> =>
    (
      await rewritten('a.xlf', file(unit(target, { source })), ({ segment }) => ({
        edits: [change(segment.mt, old, text)],
      }))
    ).toString();

  test('a lost code comes back as it stands in the source, and other markup is text', async () => {
    expect(await write('A word', 'A', 'A <ph id="1"/><b>')).toBe(
      file(unit('A <ph id="1">&lt;br&gt;</ph>&lt;b&gt; word', { source, onTarget: REVIEW })),
    );
  });

  test.each([
    ['cuts a code', source, 'ph', 'xx'],
    ['drops a code', source, '<ph id="1"/>', ''],
    ['repeats a code', source, 'Ein', 'Ein <ph id="1"/>'],
    ['opens a pair and does not close it', 'A word', 'A', 'A <g id="2">'],
    ['changes protected text', 'A <mrk mtype="protected">Big Co</mrk>', 'Big', 'Big Old'],
  ])('an edit that %s is refused', async (_, target, old, text) => {
    await expect(write(target, old, text)).rejects.toThrow(/inline code/);
  });

  test('any edit that is not refused reads back as it was made', async () => {
    const piece = fc.constantFrom(
      'ab ',
      '&amp;',
      '&#x1F600;',
      '\r\n',
      '<![CDATA[<c]]>',
      '<!--x-->',
      '<x id="1"/>',
      '<g id="2">in</g>',
      '<mrk mtype="term">t</mrk>',
    );
    const text = fc.string({ unit: fc.constantFrom('a', '<', '&', ']]>', '"', '\r', '中') });
    await fc.assert(
      fc.asyncProperty(fc.array(piece), fc.nat(), fc.nat(6), text, async (pieces, at, length, text) => {
        const xml = file(unit(`z${pieces.join('')}`));
        const [{ segment, refuse }] = await unitsOf('a.xlf', xml);
        const start = at % (segment.mt.length + 1);
        const edits = [{ start, end: Math.min(segment.mt.length, start + length), text }];
        fc.pre(!refuse?.(edits));
        expect((await textsOf('a.xlf', await rewritten('a.xlf', xml, () => ({ edits }))))[0][1]).toBe(
          applyEdits(segment.mt, edits),
        );
      }),
    );
  });
});

describe('Trados', () => {
  const trados = (state: string): string =>
    file(
      unit('<mrk mtype="seg" mid="1"><mrk mtype="x-sdl-deleted">Sunday</mrk>Monday</mrk>', {
        more: `<seg-source><mrk mtype="seg" mid="1">Dienstag</mrk></seg-source><sdl:seg-defs><sdl:seg id="1" ${state}/></sdl:seg-defs>`,
      }),
      ' xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"',
    );

  test.each([
    ['locked="true"', { skip: 'locked' }],
    ['conf="ApprovedSignOff"', { skip: 'approved' }],
    ['conf="Translated" origin="mt"', { origin: 'person' }],
    ['conf="Draft" origin="tm" percent="88"', { origin: 'memory' }],
    ['conf="Draft" origin="nmt"', { origin: 'draft', segment: { mt: 'Monday' } }],
  ])('%s', async (state, expected) => {
    expect(await unitsOf('a.sdlxliff', trados(state))).toMatchObject([expected]);
  });

  test('an edited segment is a draft with a comment around it', async () => {
    const written = await edited('a.sdlxliff', trados('conf="RejectedTranslation" origin="mt"'));
    const id = /<doc-info [^>]+><cmt-defs><cmt-def id="([\da-f-]{36})">/.exec(written)?.[1];
    expect(written).toContain(`${NOTE}</Comment>`);
    expect(written).toContain(
      `mid="1"><mrk mtype="x-sdl-comment" sdl:cid="${id}"><mrk mtype="x-sdl-deleted">Sunday</mrk>Monday and Tuesday</mrk></mrk>`,
    );
    expect(written).toContain('conf="Draft"');
  });

  test('a suggestion is made once', async () => {
    const written = await edited('a.sdlxliff', trados('conf="Translated"'));
    expect(written).toContain(SUGGESTION);
    expect(await edited('a.sdlxliff', written)).toBe(written);
  });
});

describe('memoQ', () => {
  const memoq = (on: string): string =>
    file(unit('Monday', { on: ` ${on}`, more: '<mq:comments />' }), ' xmlns:mq="MQXliff"');

  test.each([
    ['mq:locked="locked"', { skip: 'locked' }],
    ['mq:status="Proofread"', { skip: 'approved' }],
    ['mq:status="ManuallyConfirmed"', { origin: 'person' }],
    ['mq:status="PreTranslated" mq:percent="101"', { origin: 'memory' }],
  ])('%s', async (state, expected) => {
    expect(await unitsOf('a.mqxliff', memoq(state))).toMatchObject([expected]);
  });

  test('an edited row is unconfirmed and has a comment', async () => {
    const written = await edited('a.mqxliff', memoq('mq:status="MachineTranslated" mq:maxlengthchars="-1"'));
    expect(written).toMatch(/mq:status="PartiallyEdited".*Monday and Tuesday<\/target><mq:comments ><mq:comment /);
    expect(written).toContain(`${NOTE}</mq:comment></mq:comments>`);
  });
});

describe('XLIFF 2', () => {
  const segment = (on = '', text = 'Monday'): string =>
    `<segment${on}><source>Dienstag</source><target><pc id="1">${text}</pc></target></segment>`;
  const second = (body: string, on = ''): string =>
    `<xliff version="2.0" srcLang="de" trgLang="en"><file id="f"><unit id="u"${on}>${body}</unit></file></xliff>`;

  test('notes go before the original data, and only the edited segment changes its state', async () => {
    const final = segment(' state="final"');
    expect(await edited('a.xlf', second(`<originalData/>${segment()}${final}`))).toBe(
      second(
        `<notes><note category="lacuna">${NOTE}</note></notes><originalData/>${segment(' state="translated" subState="lacuna:needs-review"', 'Monday and Tuesday')}${final}`,
      ),
    );
  });

  test("segments together keep to their unit's size restriction", async () => {
    expect(await edited('a.xlf', second(segment() + segment(), ' slr:sizeRestriction="1,35"'))).not.toContain(
      'Tuesday</pc>',
    );
    expect(await edited('a.xlf', second(segment() + segment(), ' slr:sizeRestriction="36"'))).toContain('Tuesday</pc>');
  });
});

describe('XML', () => {
  test.each([
    ['utf16le', (xml: string) => Buffer.from(`\ufeff${xml}`, 'utf16le')],
    ['latin1', (xml: string) => Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${xml}`, 'latin1')],
  ])('keeps %s', async (_, encode) => {
    const xml = file(unit('Monday café'));
    expect(await editedBytes('a.xlf', encode(xml))).toEqual(encode(await edited('a.xlf', xml)));
  });

  test('a character that the encoding lacks is written as a reference', async () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>${file(unit())}`;
    expect((await rewritten('a.xlf', xml, () => ({ edits: [{ start: 6, end: 6, text: '中' }] }))).toString()).toContain(
      'Monday&#20013;',
    );
  });

  test.each([
    [
      `<!DOCTYPE xliff [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>${file(unit('&b;'))}`,
      'entities from a DTD are not read',
    ],
    [`<!DOCTYPE xliff [<!ENTITY a SYSTEM "other.txt">]>${file(unit('&a;'))}`, 'entities from a DTD are not read'],
    [file('<group>'.repeat(300)), 'nested deeper'],
    [file(`\n\n${unit('<g>')}`), 'a.xlf, line 3 is not well-formed XML'],
    [file(unit()).slice(0, -9), 'not well-formed XML'],
    ['<html></html>', 'is not XLIFF'],
  ])('refuses %#', async (xml, message) => {
    await expect(unitsOf('a.xlf', xml)).rejects.toThrow(message);
  });

  test('a damaged file is refused or comes back whole', async () => {
    const xml = file(unit('a &amp; <g id="1">b</g><![CDATA[c]]>'));
    await fc.assert(
      fc.asyncProperty(
        fc.nat(xml.length),
        fc.nat(9),
        fc.string({ unit: fc.constantFrom(...'<>&#;/" x') }),
        async (at, length, text) => {
          const damaged = xml.slice(0, at) + text + xml.slice(at + length);
          const written = await rewritten('a.xlf', damaged, () => undefined).then(String, (error) => error);
          if (!(written instanceof InputError)) expect(written).toBe(damaged);
        },
      ),
    );
  });
});
