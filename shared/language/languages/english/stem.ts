import { withoutAccents } from '../../../base/text/normalise.js';
import { snowballStemmer } from '../../analysis/snowball.js';
import { lemmaTable } from '../../analysis/word-lists.js';

// Forms that are more often another word (ground, wound, bit, lay) are left out.
export const IRREGULAR = lemmaTable(`
  be am is are was were been being 'm 're, have has had having 've, do does did done doing, not n't 't, will 'll,
  a an, arise arose arisen, awake awoke awoken, bear borne, beat beaten, become became, begin began begun, bend bent,
  bite bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
  buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt, dig dug,
  draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
  forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go goes went gone, grow grew grown,
  hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt, know knew known, lay laid, lead led,
  leap leapt, learn learnt, leave left, lend lent, light lit, lose lost, make made, mean meant, meet met, pay paid,
  prove proven, ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen, seek sought,
  sell sold, send sent, shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk, sing sang sung,
  sink sank sunk, sit sat, sleep slept, slide slid, speak spoke spoken, speed sped, spell spelt, spend spent, spin spun,
  spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, strike struck stricken,
  strive strove striven, swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, wake woke woken, wear wore worn, weave wove woven,
  weep wept, win won, write wrote written, add added adding, child children, foot feet, tooth teeth, goose geese,
  mouse mice, wife wives, knife knives, half halves, shelf shelves, wolf wolves, thief thieves, calf calves,
  criterion criteria, phenomenon phenomena, bacterium bacteria, analysis analyses, crisis crises, index indices,
  hypothesis hypotheses, diagnosis diagnoses, bus buses, gas gases, good better best, bad worse worst,
  big bigger biggest, large larger largest, small smaller smallest, high higher highest, low lower lowest,
  long longer longest, short shorter shortest, old older oldest, young younger youngest, great greater greatest,
  strong stronger strongest, early earlier earliest, easy easier easiest, fast faster fastest, new newer newest,
  close closer closest, wide wider widest, deep deeper deepest, hard harder hardest, cheap cheaper cheapest,
  rich richer richest, poor poorer poorest, weak weaker weakest, tall taller tallest, happy happier happiest,
  gray grey, tire tyre, aluminum aluminium, judgment judgement, percent pct, toward towards, among amongst`);

const PREFIXED = /^(fore|mis|out|over|re|under|up|with|grand)(.{3,})$/;

/** Spelling variants, mostly British, and the form that stands for them. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/(?<=(?:arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|rum|tum|vap|vig)o)ur/, 'r'],
  [/(?<=.{3}[^aeiou][iy])z(?=e[drs]?$|ers$|ing$|ation)/, 's'],
  [/(?<=cent|met|lit|theat|fib|calib)re(?=s?$)/, 'er'],
  [/(?<=^(?:def|off|lic)en)ce/, 'se'],
  [/(?<=^program)me(?=s?$)/, ''],
  [/(?<=^h|^p|^an|leuk|gyn|isch|orthop)ae(?=[cdms])/, 'e'],
  [/(?<=^|wo|chair|spokes|police|business|fisher|gun|fire|gentle|sales|country|service|congress)men$/, 'man'],
];

const snowball = snowballStemmer('English');

function lemmaOf(word: string): string {
  const [, prefix, rest] = PREFIXED.exec(word) ?? [];
  // "resent", "relent" and "refund" only look like a prefix and a form.
  const root = rest && !/^re[sl]ent$|^reare$/.test(word) ? IRREGULAR.get(rest) : undefined;
  return IRREGULAR.get(word) ?? (root ? prefix + root : word);
}

export function stemEnglish(norm: string): string {
  const lemma = lemmaOf(withoutAccents(norm).replaceAll('-', ''));
  const spelt = RESPELLINGS.reduce((word, [variant, plain]) => word.replace(variant, plain), lemma);
  // Snowball knows only the -ize spelling.
  return spelt === "'s"
    ? spelt
    : snowball(spelt.replace(/(?<=.{2}[^aeiouvrc]|or|ar|er|ic)is(?=e[ds]?$|ing$|ation)/, 'iz'));
}
