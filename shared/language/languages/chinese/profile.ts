import type { LanguageProfile } from '../../profile.js';
import { FUNCTION_WORD_LIST, NEGATION_LIST } from './lists.js';
import { CHINESE_MEASURES, CHINESE_SIGNS } from './measures.js';
import { CHINESE_NUMBERS } from './numbers.js';

export const CHINESE: LanguageProfile = {
  code: 'zh',
  scripts: 'Hani',
  unspaced: true,
  abbreviations: 'mr mrs dr st no',
  functionWords: FUNCTION_WORD_LIST,
  lightWords: '的 之 地 个 一个',
  politeWords: '请',
  conjunctions: { and: '与 及 以及 、', or: '或者' },
  negation: {
    words: NEGATION_LIST,
    implied: '*(不|没|未|无|非|否|勿|难|缺|禁|免|拒|莫)* 别 才 失败',
  },
  limits: {
    only: '仅* 只(有|能|限|对|在|可) 只* 唯一 唯有 才 惟 单 光',
    atLeast: '至少 最少 起码 以上 不少于 不低于 最低*',
    atMost: '最多 至多 不超过 以下 以内 多达 高达 最* 上限 长达',
    except: '除* 以外 之外 否则',
    always: '总是 始终 一直 永远 总 每次 一律 向来',
    permanently: '永久* 永远 彻底',
    never: '从不 从未 从没 从来* 永不 绝不 决不 永远 切勿 绝对',
    all: '所有* 全* 一切 都 每* 各* 均 整* 任何',
    before: '*前 预先 事先 先',
    after: '*后 随后 然后',
    must: '必须 须 务必 一定 需要 需 得 要 不得不 必需 应* 不得',
  },
  numberReader: CHINESE_NUMBERS,
  measures: CHINESE_MEASURES,
  signs: CHINESE_SIGNS,
  translationRoots: '(翻|直|意)(译|譯) (译|譯)(文|注|註|者注|者註)',
  headers: { source: '原文 源文(|本)', mt: '机器翻译 机翻', target: '译文 譯文 翻译', notes: '备注', term: '术语' },
  typography: {
    quotes: '“”‘’',
    respellsNames: true,
    comma: '，',
    stop: '。',
    questionMark: '？',
    questionEndings: '吗 呢 吧 么',
  },
  syntax: { genderless: true, afterNumber: '年 月 日 号 时 点 分 百 千', beforeNumber: '第' },
  featureCode: 0,
  omitsMore: 1.7,
  loadScript: async (model) => model.load((await import('./transliteration/index.js')).chinesePart, 'zh'),
  loadModule: async (model) => (await import('./index.js')).loadChinese(model),
  loadGrammar: async () => (await import('./grammar.js')).CHINESE_GRAMMAR,
};
