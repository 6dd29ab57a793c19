import { memoise, memoiseWeakly } from '../../../base/text/memoise.js';
import { piece, splitAtHyphens } from '../../analysis/pieces.js';
import type { Vocabulary } from '../../analysis/vocabulary.js';
import { contentTest, wordSet } from '../../analysis/word-lists.js';
import type { Token } from '../../language.js';
import type { LanguageModule } from '../../module.js';
import { splitCompound } from './compounds.js';
import { germanStemmer } from './stem.js';

const declined = (roots: string): string => roots.replace(/\S+/g, '$& $&e $&em $&en $&er $&es');

const isContent = contentTest(
  `${declined('ein kein mein dein sein ihr unser eur dies jen jed welch solch manch all')} der die das den dem des
  dessen deren denen ich du er sie es wir mich dich sich uns euch euer mir dir ihm ihn ihnen man wer wen wem was wo wie
  wann und oder aber sondern denn doch sowie sowohl weder dass daß ob wenn weil da als obwohl während bevor nachdem
  damit indem sodass in im ins an am ans auf aufs aus bei beim mit nach von vom vor zu zum zur für durch gegen ohne um
  über unter zwischen neben hinter seit bis ab wegen trotz gegenüber innerhalb pro per je dabei dafür dagegen daher
  damit danach daran darauf daraus darin darüber darum davon dazu wobei hin her bin bist ist sind seid war warst waren
  wäre wären sei seien gewesen haben habe hast hat habt hatte hatten hätte hätten gehabt werden werde wirst wird werdet
  wurde wurden würden worden können kann kannst könnt könne konnte konnten könnte könnten müssen muss muß musst müsse
  musste mussten müsste sollen soll solle sollte sollten dürfen darf dürfte nicht auch so sehr ja noch schon dann`,
  'würde mal laut',
);

const NEGATIONS = wordSet(`${declined('kein')} keins nicht nichts nie niemals niemand niemandem niemanden nirgends
  nirgendwo keinerlei keineswegs keinesfalls weder ohne nein`);

function isNegation(sentence: readonly Token[], at: number): boolean {
  const { norm } = sentence[at];
  return NEGATIONS.has(norm) && !(norm === 'nicht' && /^(?:nur|zuletzt|bloß)$/.test(sentence[at + 1]?.norm));
}

/** Longer runs are not words, and cutting them would take quadratic time. */
const LONGEST_COMPOUND = 48;

export function german(vocabulary: Vocabulary): LanguageModule {
  const stem = memoise(germanStemmer(vocabulary));
  const splitterFor = memoiseWeakly((known: (stem: string) => boolean) =>
    memoise((word) => splitCompound(word, stem, known)),
  );
  return {
    spaced: true,
    hasModule: true,
    abbreviations: wordSet('dr prof hr fr st nr ca bzw vgl ggf evtl inkl sog mio mrd abs abb bd str tel mr mrs jh al'),
    dottedOrdinals: true,
    split: (run) => (/^[EUST]-\p{L}+$/iu.test(run) ? [piece(run)] : splitAtHyphens(run)),
    stem,
    classes: (_, key) => vocabulary.classes(key),
    parts: ({ norm }, known) => (norm.length > LONGEST_COMPOUND ? [] : splitterFor(known)(norm)),
    isContent,
    isName: (sentence, at) => sentence[at].tag === 'PROPN',
    isNegation,
  };
}
