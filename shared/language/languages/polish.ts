import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const POLISH: LanguageProfile = {
  code: 'pl',
  scripts: 'Latn',
  abbreviations: 'dr prof mgr inż np tzw tj tzn m.in ul al nr str godz św ok tys mln mld ds im gen płk ks art ust st',
  functionWords: `i a oraz lub albo czy ani ale lecz jednak że iż aby żeby by bo ponieważ gdyż jeśli jeżeli gdy
    kiedy choć chociaż niż jak jako więc w we na do z ze o od po dla przy u za przed przez nad pod między bez
    przeciw według podczas wobec ku wśród ja mnie mi mną ty cię ciebie ci tobie on ona ono oni one go jego jemu mu
    nim niego ją jej nią niej ich im nich nimi je my nas nam nami wy was wam się siebie sobie sobą mój
    moj(a|e|ego|ej|ą|ich|im) twój twoj(a|e|ego|ej|ą|ich|im) swój swoj(a|e|ego|ej|ą) swoi(ch|m|mi)
    nasz(|a|e|ego|ej|ą|ych|ym) ten ta to tego temu tym tej tę tą te tych tymi któr(y|a|e|ego|emu|ym|ej|ą|ych|ymi)
    którzy kto co czego czym gdzie dlaczego jaki jaka jakie tam tu tutaj tak być jestem jesteś jest jesteśmy są był
    była było byli były będę będzie będą został(|a|o|y) zostali zostanie zostać może można mogą możesz musi ma mają
    nie też także również już jeszcze bardzo pomimo jednakże`,
  negation: {
    words: 'nie nigdy nic niczego niczym nikt nikogo nikomu nigdzie ani bez żaden żadn*',
    idioms: 'nie_tylko bez_względu bez_wątpienia',
    implied: `nie+ bez+ brak* zakaz* zabron* odm(ow|ów|aw)* odrzuc* zaprzecz* unik* błąd ledw* przesta* mało
      uniemożliw*`,
    concord: true,
  },
  limits: {
    only: 'tylko jedynie wyłącznie jedyn* zaledwie dopiero',
    atLeast: 'co_najmniej przynajmniej minim* lub_więcej chociaż',
    atMost: 'co_najwyżej najwyżej maksym* do lub_mniej',
    except: 'oprócz prócz poza wyjątk* chyba_że o_ile jeśli_nie',
    always: 'zawsze stale ciągle za_każdym_razem',
    permanently: 'trwal* trwał* na_stałe na_zawsze bezpowrotn* nieodwracaln* permanentn* na_dobre stał*',
    never: 'nigdy',
    all: 'wszys* wszelk* każd* cał*',
    before: 'przed zanim wcześniej przedtem uprzednio nim',
    after: 'po potem później następnie gdy',
    must: 'mus* należy trzeba wymaga* konieczn* obowiązk* powin* wolno',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `zer(o|a|u|em|ze), jeden jedn(a|o|ego|emu|ym|ej|ą), dw(a|ie|aj|óch|u|om|óm|oma|iema|oje|ojga),
        trz(y|ej|ech|em|ema) troje, czter(y|ej|ech|em|ema) czworo, pię(ć|ciu|cioma|cioro), sześ(ć|ciu|cioma|cioro),
        sied(em|miu|mioma|mioro), osiem ośm(iu|ioma|ioro), dziewię(ć|ciu|cioma), dziesię(ć|ciu|cioma),
        jedena(ście|stu|stoma), dwanaście dwunast(u|oma), trzyna(ście|stu|stoma), czterna(ście|stu|stoma), piętna(ście|stu|stoma),
        szesna(ście|stu|stoma), siedemna(ście|stu|stoma), osiemna(ście|stu|stoma), dziewiętna(ście|stu|stoma)`,
      ),
      ...counting(
        20,
        10,
        `dwadzieścia dwudziest(u|oma), trzydzie(ści|stu|stoma), czterdzie(ści|stu|stoma), pięćdziesi(ąt|ęciu|ęcioma),
        sześćdziesi(ąt|ęciu|ęcioma), siedemdziesi(ąt|ęciu|ęcioma), osiemdziesi(ąt|ęciu|ęcioma), dziewięćdziesi(ąt|ęciu|ęcioma)`,
      ),
      ...counting(
        100,
        100,
        `sto stu stoma, dwieście dwust(u|oma), trzyst(a|u|oma), czteryst(a|u|oma), pięciuset pięćset, sześciuset
        sześćset, siedmiuset siedemset, ośmiuset osiemset, dziewięciuset dziewięćset`,
      ),
      1.5: 'półtor(a|ej)',
    },
    scales: {
      1e3: 'tysiąc(|e|a|u|owi|em|om|ach|ami) tysięcy tys',
      1e6: 'milion(|a|y|ów|owi|ie|em|ach|ami|om) mln',
      1e9: 'miliard(|a|y|ów|owi|zie|em|ach|ami|om) mld',
      1e12: 'bilion(|a|y|ów) bln',
    },
    ordinals: counting(
      1,
      1,
      `pierwsz(y|a|e|ego|ej|ym|ą|ych), drug(i|a|ie|iego|iej|im|ą),
        trzec(i|ia|ie|iego|iej|im|ią), czwart(y|a|e|ego|ej|ym|ą), piąt(y|a|e|ego|ej|ym|ą), szóst(y|a|e|ego|ej|ym|ą),
        siódm(y|a|e|ego|ej|ym|ą), ósm(y|a|e|ego|ej|ym|ą), dziewiąt(y|a|e|ego|ej|ym|ą), dziesiąt(y|a|e|ego|ej|ym|ą)`,
    ),
    hints: {
      0.25: 'ćwierć kwadrans',
      0.5: 'pół połow(a|y|ę|ie|ą)',
      2: 'oba obie obaj obu oboje obydw(a|ie|u) dwukrotnie para dwójk(a|i|ę)',
      3: 'trzykrotnie trójk(a|i|ę)',
      10: 'dekad(a|y|ę|zie)',
      12: 'tuzin',
    },
    ambiguous: 'jeden jedn(a|o|ego|emu|ym|ej|ą)',
    endings: 'krotnie letni(|a|e|ego|ej)',
    point: 'przecinek',
    percent: 'procent proc',
  },
  measures: { to: 'do', about: 'około ok. prawie niemal blisko ponad', belowZero: 'poniżej_zera mrozu' },
  translationRoots: 'tłumacz',
  typography: {
    quotes: '„”«»',
    dottedOrdinals: true,
  },
  syntax: { commaBeforeClauses: true },
  lengthWeight: 0.86,
};
