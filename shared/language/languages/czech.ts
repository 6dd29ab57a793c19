import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const CZECH: LanguageProfile = {
  code: 'cs',
  scripts: 'Latn',
  abbreviations: `dr mudr judr phdr ing mgr bc prof doc např tzv tj tzn resp č čl odst str sv ul nám mil mld tis cca
    popř st mj`,
  functionWords: `a i ani ale avšak však nebo anebo či že aby abych abychom abyste když kdyby pokud jestli jestliže
    zda protože neboť než jako jak ač ačkoli ačkoliv přestože zatímco až tak takže tedy proto v ve na do z ze s se k
    ke ku o od ode po pro při u za před přes nad pod mezi bez proti podle kvůli během kolem vedle mimo kromě díky
    vůči já mě mne mi mně mnou ty tě tebe ti tobě tebou on ona ono oni ony ho jeho jej jemu mu jím ním něj něho němu
    něm ji jí ni ní její je jich jim jimi nich nim nimi ně jejich my nás nám námi vy vás vám vámi si sebe sobě sebou
    můj moje mé má mého mému mém mým mou mých tvůj tvoje svůj sv(á|é|ou|ého|ému|ém|ým|í|ých|ými|oje|oji|ojí)
    (ná|vá)š (na|va)š(e|eho|emu|em|ím|í|i|ich|im|imi) její(ho|mu|m|ch) ten ta to toho tomu tom tím té tu tou těch
    těm těmi tento tato toto tohoto tomuto tomto tímto této tuto touto tito tyto těchto těmto tohle
    kter(ý|á|é|ého|ému|ém|ým|ou|í|ých|ými) jenž jež jehož jejíž jejichž němž níž což kdo co čeho čem čím kde kdy kam
    proč jak(ý|á|é|ou) tam tady zde být jsem jsi jsme jste jsou byl byla bylo byli byly budu budeš bude budeme
    budete budou by bych bys bychom byste není nejsou ne může můžete mohou mohl mohla mohli mohlo lze musí měl měla
    měli mělo mít mají také též taky už již ještě velmi pak li kteří poté přičemž sice`,
  negation: {
    words: `ne nikoli nikoliv nikdy nic ničeho ničem ničím nikdo nikoho nikomu nikým nikde nikam nijak ani bez beze
      aniž žádn* není nejs(em|i|me|te|ou) nejd(e|u|ou|eme) nejedná nelze nezná nezní nebrání nezmění nezačíná nebere`,
    affixed: 'ne+ nic',
    lookalikes: `nej+ nebo neboť neboli než nežli neděl(e|i|í|ní|ního|ním) nebe nebes* nebi nerv* neutr* neur(o|á)*
      neon* negativ* nehod* nemoc(|i|í|emi|ni*) nech(|at|al*|á|ám*|áv*|ají|te|ť|án*) nes(e|ou|l|la|li|lo) net
      nerost* nenávi* nedávn* neustál* nesmírn* nevěst* nedostat* nebezpeč* nepřát* nepřít(el*) nepokoj* neštěstí
      nedaleko neřku nemovit* nemálo new*
      ne*(ný|ná|né|ní|ně|nou|ného|nému|ném|ným|ných|nými|ního|ních|ním|ost|osti|ostí|ký|ká|ké|kou|kých|lý|lé|lých|vý|vé|vých|tý|té)
    netopý* nepřím*`,
    idioms: 'ne_(jen|pouze) bez_ohledu nejen(|om)',
    implied: `ne+ bez* zakáz* zákaz* odmít* chyb* selh* postrád* sotva stěží málo* přest* zabrán* brán* popř* popír*
      vylouč*`,
    concord: true,
  },
  limits: {
    only: 'jen jenom pouze jedin* výhradně výlučně pouh* teprve toliko',
    atLeast: 'alespoň aspoň nejméně minimáln* přinejmenším nebo_více a_více',
    atMost: 'nejvýše nejvýš nanejvýš maximáln* nejvíce až do nebo_méně',
    except: 'kromě krom vyjma s_výjimkou mimo až_na ledaže pokud jestliže dokud',
    always: 'vždy vždycky pokaždé stále pořád neustále',
    permanently: 'trval* natrvalo navždy napořád nadobro nevratn* nenávratn* permanentn* definitivn* stál*',
    never: 'nikdy',
    all: 'všech* všich* vše všem všemi všeho všemu veškeř* vešker* každ* cel*',
    before: 'před přede předtím než dříve dřív předem',
    after: 'po poté potom pak později následně jakmile za',
    must: 'mus* nutn* povin* třeba potřeb* nezbytn* nesm* vyžad*',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `nul(a|y|u|ou), jeden jedn(a|o|oho|omu|om|ím|é|u|ou), dv(a|ě|ou|ěma),
        tř(i|í|ech|em|emi), čtyř(i||ech|em|mi), pět(|i), šest(|i), sedm(|i), osm(|i), devět devíti, deset(|i)
        desíti, jedenáct(|i), dvanáct(|i), třináct(|i), čtrnáct(|i), patnáct(|i), šestnáct(|i), sedmnáct(|i),
        osmnáct(|i), devatenáct(|i)`,
      ),
      ...counting(
        20,
        10,
        `dvacet(|i), třicet(|i), čtyřicet(|i), padesát(|i), šedesát(|i), sedmdesát(|i),
        osmdesát(|i), devadesát(|i)`,
      ),
    },
    scales: {
      100: 'sto sta stě set stech sty',
      1e3: 'tisíc(|e|i|ů|em|ích) tis',
      1e6: 'mili(o|ó)n(|u|y|ů|em|ech|ům) mil',
      1e9: 'miliard(|a|y|u|ě|ou|ám|ách|ami) mld',
      1e12: 'bilion(|u|y|ů)',
    },
    ordinals: counting(
      1,
      1,
      `prvn(í|ího|ímu|ím|ích), druh(ý|á|é|ého|ém|ým|ou), třet(í|ího|ímu|ím),
        čtvrt(ý|á|é|ého|ém|ým|ou), pát(ý|á|é|ého|ém|ým|ou), šest(ý|á|é|ého|ém|ým|ou), sedm(ý|á|é|ého|ém|ým|ou),
        osm(ý|á|é|ého|ém|ým|ou), devát(ý|á|é|ého|ém|ým|ou), desát(ý|á|é|ého|ém|ým|ou)`,
    ),
    hints: {
      0.25: 'čtvrt čtvrtin(a|y|u|ě|ou)',
      0.5: 'půl půlk(a|u) polovin(a|y|u|ě|ou)',
      2: 'oba obě obou oběma dvakrát dvojic(e|i) dvoje pár',
      3: 'třikrát trojic(e|i)',
      10: 'desetiletí desítk(a|y|u)',
      12: 'tucet',
    },
    ambiguous: 'jeden jedn(a|o|oho|omu|om|ím|é|u|ou) set mil',
    conjunctions: 'a',
    compounds: true,
    unitsFirst: true,
    endings: 'krát let(ý|á|é|ého|ou|í|ých) denní',
    point: 'celá celé celých',
    percent: 'procent(|o|a|ech|y)',
  },
  measures: {
    to: 'až do',
    about: 'asi zhruba přibližně téměř skoro kolem okolo přes než',
    minus: 'mínus',
    belowZero: 'pod_nulou',
  },
  translationRoots: 'překlad přelož',
  typography: {
    quotes: '„“‚‘',
    dottedOrdinals: true,
  },
  syntax: { commaBeforeClauses: true },
  lengthWeight: 1.02,
};
