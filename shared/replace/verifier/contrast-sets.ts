// Small sets of words that stand in the same places and exclude each other. Dictionaries list few of them as
// antonyms, and a lexicon learned from text links them to each other. A line is a set, bars part its members, and
// the words of one member mean the same. A tilde marks a set of words that good translations also exchange.

import { memoise } from '../../base/text/memoise.js';
import { wordList } from '../../language/analysis/word-lists.js';

/** The first line of each language holds its modals: necessity, advice, possibility and, where it is a word, future. */
const SETS: Record<string, string> = {
  en: `must have_to has_to had_to need needs needed required obliged necessary mandatory | should ought recommended supposed expected | may might can could able allowed permitted possible possibly perhaps maybe optional likely probably | will 'll shall would 'd going_to
    ~ he him his himself | she her hers herself
    ~ i me my myself | we us our ours | you your yours
    all every each everyone everybody | some several someone | most majority | few
    always | often frequently usually | sometimes occasionally | rarely seldom
    before prior earlier | after later following
    more most over above higher greater maximum | less least fewer under below lower minimum
    ~ up | down
    ~ on | off
    inside indoors | outside outdoors
    ~ with | without
    ~ for | against
    ~ to for | from
    ~ and | or
    yesterday | today tonight | tomorrow
    last previous past ago | next coming
    morning | afternoon | evening night
    second seconds | minute minutes | hour hours hourly | day days daily | week weeks weekly | month months monthly | year years yearly annual annually
    spring | summer | autumn fall | winter
    north northern | south southern | east eastern | west western
    left | right
    first | last
    miles | kilometres kilometers km | metres meters | feet
    red | green | blue | yellow | black | white
    kb kilobytes | mb megabytes | gb gigabytes | tb terabytes
    mcg µg μg micrograms | mg milligrams | g grams | kg kilograms | ml millilitres milliliters`,
  fr: `doit doivent devez devons dois faut obligatoire | devrait devraient devriez faudrait | peut peuvent pouvez pouvons peux pourrait pourraient facultatif
    ~ il ils | elle elles
    ~ je j' | nous | vous tu
    tous toutes chaque | certains certaines quelques
    toujours | souvent | parfois | rarement
    avant | après
    plus | moins
    ~ avec | sans
    ~ pour | contre
    hier | aujourd'hui | demain
    dernier dernière | prochain prochaine
    matin | après-midi | soir
    jour jours | semaine semaines | mois | an ans année années
    nord | sud | est | ouest
    gauche | droite`,
  de: `muss müssen musst musste mussten erforderlich | soll sollen sollte sollten | kann können kannst könnte könnten darf dürfen
    ~ er ihn ihm | sie
    ~ ich mich mir | wir uns
    alle jeder jede jedes | einige manche
    immer | oft häufig | manchmal | selten
    vor bevor | nach nachdem
    mehr über mindestens | weniger unter höchstens
    ~ mit | ohne
    ~ für | gegen
    gestern | heute | morgen
    letzte letzten letztes | nächste nächsten nächstes
    tag tage tagen | woche wochen | monat monate monaten | jahr jahre jahren
    norden | süden | osten | westen
    links | rechts`,
  zh: `必须 须 需要 需 务必 一定 要 不得不 | 应 应该 应当 | 可以 可 能 能够 可能 也许 或许 | 将 会 将会 将要
    ~ 他 | 她
    ~ 我 | 我们 | 你 您 你们
    所有 全部 每个 | 一些 有些 部分 | 大多数 大部分 多数 | 少数
    总是 始终 | 经常 常常 | 有时 偶尔 | 很少
    前 之前 以前 | 后 之后 以后
    以上 超过 至少 高于 多于 | 以下 最多 低于 少于
    昨天 昨日 | 今天 今日 | 明天 明日
    去年 | 今年 | 明年
    上周 | 本周 这周 | 下周
    上午 早上 | 下午 | 晚上
    天 日 | 周 星期 | 月 个月 | 年
    北部 北方 | 南部 南方 | 东部 东方 | 西部 西方
    左 左侧 左边 | 右 右侧 右边`,
  ar: `يجب يتعين يلزم | ينبغي | يمكن قد ربما يجوز | سوف
    كل جميع | بعض | معظم
    دائما | غالبا | احيانا | نادرا
    قبل | بعد
    اكثر فوق | اقل تحت
    امس | غدا
    ماضي | مقبل قادم
    صباح صباحا | مساء
    يوم ايام | اسبوع اسابيع | شهر اشهر | عام سنه سنوات
    شمال | جنوب | شرق | غرب`,
};

export const MODALS = 0;
export const FUTURE = 3;

export interface Member {
  set: number;
  member: number;
  /** How many members the set has. */
  size: number;
  loose: boolean;
}

/** By `norm`, or by two joined with an underscore. */
export const contrastsOf = memoise((code): Map<string, Member[]> => {
  const members = new Map<string, Member[]>();
  (Object.hasOwn(SETS, code) ? SETS[code].split('\n') : []).forEach((line, set) => {
    line
      .replace('~', '')
      .split('|')
      .forEach((words, member, { length: size }) => {
        for (const word of wordList(words))
          members.set(word, [...(members.get(word) ?? []), { set, member, size, loose: line.includes('~') }]);
      });
  });
  return members;
});
