import { wordList } from '../analysis/word-lists.js';

/** The commonest words of languages that share a script. Single letters are left out, as they are also symbols. */
const LISTS: Record<string, string> = {
  en: `the of and to in is that for it with as was on be by at this have from or are not but an they which you we his
    her he she has had were been will would their there what when who can your our if do does my me no all so am also`,
  fr: `le la les de des du un une et est en que qui dans pour pas sur au aux ce cette ces il elle ils nous vous je ne se
    sont avec par plus ou mais son sa ses été être qu votre vos leur on ont était très tu ma mon me si comme`,
  de: `der die das und ist in den von zu mit sich des auf für nicht ein eine einen einem einer im dem auch es an als
    nach wird werden sie er wir ich bei aus wie oder aber sind hat haben wurde dass zum zur am um ihr ihre war so was du also`,
  es: `el la los las de del que en un una es por con para no se su sus al lo como más pero este esta son está fue ha
    han muy sin sobre también hay cuando le me mi tu si ya`,
  it: `il lo la le gli di del della dei delle che un una per non con sono in si da al alla nel nella più ma come anche
    questo questa ha hanno essere stato se su mi`,
  pt: `os as de do da dos das que em um uma para com não no na nos nas por se mais ao como mas foi são está seu sua
    ou também pelo pela você ele ela muito`,
  nl: `de het een van en in is dat op te voor met zijn niet aan er om ook als bij maar door naar uit wordt worden deze
    dit die heeft hebben ik je we ze hij was of u uw`,
  sv: 'och att det som en på är av för med till den har de inte om ett han men var jag sig från vi så kan när ska du',
  pl: 'się nie na do to że jest jak po co ale od za przez dla czy tak są oraz jego być już tylko który która może ze',
  tr: 've bir bu için ile de da çok daha olarak olan gibi en ama kadar sonra değil var ne her veya mi ise',
  id: 'yang dan di ini itu dengan untuk tidak dari dalam akan pada juga ke karena ada adalah mereka saya anda atau',
  ru: 'не на что он как это по но из за от то все она так его же вы бы было был для мы они или если только при',
  uk: 'не на що він як це по але із за від та до вона так його ви було був для ми вони або якщо тільки при',
  ar: 'في من على إلى أن عن مع هذا هذه التي الذي ما لا كان قد لم هو هي بعد بين كل أو ذلك إن',
  fa: 'در به از که این را با است برای آن یک خود تا بر هم شده می های بود شد من ما',
  ur: 'کے میں کی ہے اور سے کا کو نے پر یہ ہیں کہ بھی تھا نہیں ایک لیے',
};

export const LISTED_LANGUAGES: ReadonlySet<string> = new Set(Object.keys(LISTS));

const LANGUAGES_BY_WORD = new Map<string, string[]>();
for (const [code, words] of Object.entries(LISTS)) {
  for (const word of wordList(words)) LANGUAGES_BY_WORD.set(word, [...(LANGUAGES_BY_WORD.get(word) ?? []), code]);
}

/** The languages in which a word, as written, is a function word. */
export const languagesOf = (word: string): readonly string[] => LANGUAGES_BY_WORD.get(word) ?? [];
