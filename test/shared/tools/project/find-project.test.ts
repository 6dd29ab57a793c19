import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { findProject, type ProjectOptions } from '../../../../shared/tools/project/find-project.js';
import { project } from '../../../cli/project.js';

async function found(names: string[], options: ProjectOptions = {}, contents: Record<string, string> = {}) {
  const { folder } = project({ ...Object.fromEntries(names.map((name) => [name, ''])), ...contents });
  const { files, passedOver } = await findProject(folder, { ...options, root: folder });
  return {
    pairs: files.map(({ within, source, to }) => [within, source && relative(folder, source), to]),
    reasons: passedOver.flatMap(({ path, reason }) => (reason ? `${relative(folder, path)}: ${reason}` : [])),
  };
}

test.each([
  ['locales/fr/files.json', 'locales/en/files.json', 'fr'],
  ['_locales/pt_BR/messages.json', '_locales/en_US/messages.json', 'pt-BR'],
  ['docs/de/docs/a.md', 'docs/en/docs/a.md', 'de'],
  ['docs/zh-cn/guides/a.mdx', 'docs/guides/a.mdx', 'zh-CN'],
  ['translations/ja/README.md', 'README.md', 'ja'],
  ['i18n/it/docusaurus-plugin-content-docs/current/a.md', 'docs/a.md', 'it'],
  ['de.lproj/Main.strings', 'Base.lproj/Main.strings', 'de'],
  ['zh_Hans.client.json', 'en.client.json', 'zh-Hans'],
  ['l10n/intl_ar.arb', 'l10n/intl_en.arb', 'ar'],
  ['config/locales/pt-BR.yml', 'config/locales/en.yml', 'pt-BR'],
  ['guide.it.md', 'guide.md', 'it'],
  ['how-to.ja.md', 'how-to.en.md', 'ja'],
  ['README_zh-CN.md', 'README.md', 'zh-CN'],
  ['app_messages_zh_CN.properties', 'app_messages.properties', 'zh-CN'],
  ['Resources.ko-KR.resx', 'Resources.resx', 'ko-KR'],
  ['res/values-zh-rTW/strings.xml', 'res/values/strings.xml', 'zh-TW'],
  ['res/values-b+sr+Latn/strings.xml', 'res/values/strings.xml', 'sr-Latn'],
])('%s translates %s', async (translation, source, to) => {
  expect(await found([translation, source])).toEqual({ pairs: [[translation, source, to]], reasons: [] });
});

test.each([
  ['tsconfig.es.json', 'tsconfig.json'],
  ['user_id.json', 'user.json'],
  ['how-to.md', 'how.md'],
  ['examples/cs/README.md', 'examples/README.md'],
  ['packages/ts/README.md', 'packages/README.md'],
  ['res/values-night/colors.xml', 'res/values/colors.xml'],
  ['res/layout-de/main.xml', 'res/layout/main.xml'],
  ['locales/en-GB.json', 'locales/en.json'],
])('%s is not taken to translate %s', async (...names) => {
  expect((await found(names)).pairs).toEqual([]);
});

test('what looks like a translation and is passed over comes with its reason', async () => {
  const { reasons } = await found([
    'docs/it/a.md',
    'docs/a.md',
    'locales/de.json',
    'en/a.ftl',
    'fr/a.ftl',
    'package.json',
  ]);
  expect(reasons).toEqual([
    expect.stringMatching(/^docs\/it\/a.md: it may translate/),
    expect.stringMatching(/^fr\/a.ftl: it is a Fluent file/),
    expect.stringMatching(/^locales\/de.json: no source in en/),
  ]);
});

test('what Git ignores is left out, by the rules of each folder', async () => {
  const names = ['en', 'de', 'fr', 'ja'].flatMap((code) => [`app/${code}.json`, `build/${code}.json`]);
  const { pairs } = await found(
    names,
    { ignore: ['ja.*'] },
    { '.gitignore': 'build/\nde.json\nfr.json', 'app/.gitignore': '!fr.json' },
  );
  expect(pairs).toEqual([['app/fr.json', 'app/en.json', 'fr']]);
});

test('settings state patterns, and what a name stands for', async () => {
  const files = [{ source: 'base/{path}.json', translation: 'out/{lang}/{path}.i18n.json' }];
  const { pairs } = await found(['base/a/b.json', 'out/tw/a/b.i18n.json'], { files, languages: { tw: 'zh-TW' } });
  expect(pairs).toEqual([['out/tw/a/b.i18n.json', 'base/a/b.json', 'zh-TW']]);
});

test("a project's other tables are no translations", async () => {
  const tables = { 'prices.csv': 'item,price\ntea,3\n', 'rows.csv': 'source,mt\nTea,Tee\n' };
  expect((await found(['de.json', 'en.json'], {}, tables)).pairs.map(([name]) => name)).toEqual([
    'de.json',
    'rows.csv',
  ]);
});
