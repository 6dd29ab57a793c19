import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const FINNISH: LanguageProfile = {
  code: 'fi',
  scripts: 'Latn',
  abbreviations: 'esim mm ns ks vrt tri prof n klo milj mrd nro os puh s v st',
  functionWords: `ja sekä tai vai eli mutta vaan että jotta koska kun jos vaikka kuin kunnes sillä joten eikä kanssa
    mukaan jälkeen ennen aikana kautta vuoksi takia ilman vastaan välillä yli alle kohti varten minä minun minua
    minulle minulla sinä sinun sinua sinulle sinulla hän hänen häntä hänet hänelle hänellä hänestä me meidän meitä
    meille meillä te teidän teitä he heidän heitä heille heillä se sen sitä siitä siinä siihen sille ne niiden niitä
    niistä niissä tämä tämän tätä tässä tästä tähän tällä nämä näiden näitä tuo itse joka jonka jota jossa josta
    johon jolla jolle jotka joiden joita joissa joista mikä minkä mitä missä mistä mihin kuka miksi miten kuinka
    milloin siellä täällä kaikki jokin joku olla olen olet on olemme olette ovat ole oli olin olivat ollut olleet
    olisi ollaan voi voit voivat voidaan voisi täytyy pitää en et ei emme ette eivät älä myös jo vielä niin hyvin
    sitten kuitenkin kuten ettei olevan puolesta`,
  negation: {
    words: `(en|et|ei|emme|ette|eivät)(|kä|kö|hän) eivätkä ettei(|vät|kö) etten ettet ettemme ellei(|vät) ellet
      jollei jottei älä(|kä|kää) älköön ilman`,
    idioms: 'ei_(vain|ainoastaan|pelkästään) ilman_muuta',
    implied: `epä+ +(ton|tön|ttom|ttöm)* +(matta|mättä) koskaan mitään kukaan puut* kiel(t|l)* estä* este* vält*
      tuskin virhe* vailla lak(k|)a*`,
    concord: true,
  },
  limits: {
    only: 'vain ainoastaan pelkästään ainoa* yksinomaan vasta pelk*',
    atLeast: 'vähintään ainakin vähimmäis* minimi* tai_enemmän edes',
    atMost: 'enintään korkeintaan enimmäis* maksimi* jopa asti saakka tai_vähemmän',
    except: 'paitsi ellei* ellet jollei lukuun_ottamatta poikkeu*',
    always: 'aina joka_kerta jatkuvasti',
    permanently: 'pysyv* lopullis* ikuis* peruuttamattom*',
    never: 'koskaan ikinä milloinkaan kertaakaan',
    all: 'kaik* jokai* koko joka kukin',
    before: 'ennen aiemmin aikaisemmin etukäteen edell*',
    after: 'jälkeen myöhemmin sitten kuluttua päästä kun +(ttuaan|ttyään|ttua|ttyä)',
    must: `täyty* pitä* piti pakko pakolli* tule(e|isi) tarvit* vaadi* vaati* on_+(ava|ävä) +(ttava|ttävä|tava|tävä)
      joutu*`,
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `nolla, yksi yhde yhte yhtä, kaksi kahde kahte kahta, kolme, neljä, viisi viide viite
        viittä, kuusi kuude kuute kuutta, seitsemän seitsemä, kahdeksan kahdeksa, yhdeksän yhdeksä`,
      ),
      10: 'toista',
      1.5: 'puolitoista',
    },
    scales: {
      10: 'kymmenen kymmene kymmentä',
      100: 'sata sataa sada',
      1e3: 'tuhat tuhatta tuhanne tuhante',
      1e6: 'miljoona milj',
      1e9: 'miljardi mrd',
      1e12: 'biljoona',
    },
    ordinals: counting(
      1,
      1,
      `ensimmäi(nen|se|stä), toi(nen|se|sta), kolma(s|nne|tta), neljä(s|nne|ttä),
        viide(s|nne|ttä), kuude(s|nne|tta), seitsemä(s|nne), kahdeksa(s|nne), yhdeksä(s|nne), kymmene(s|nne)`,
    ),
    hints: {
      0.25: 'neljännes vartti',
      0.5: 'puoli puolet puolen puolta',
      2: 'molemmat molempien kumpikin kahdesti pari',
      3: 'kolmesti',
      10: 'vuosikymmen',
      12: 'tusina',
    },
    ambiguous: 'yksi yhde yhte yhtä kuusi sataa viite toi(nen|se|sta)',
    compounds: true,
    inflectsParts: true,
    unitsFirst: true,
    endings: 'n a ä aa ää an än en in ssa ssä sta stä lla llä lta ltä lle ksi na nä vuotias',
    point: 'pilkku',
    percent: 'prosent(ti|tia|in|illa|tiin|ista)',
  },
  measures: { about: 'noin lähes melkein yli alle', minus: 'miinus', belowZero: 'pakkas' },
  translationRoots: 'kään(n|t)',
  typography: {
    quotes: '””’’',
    dottedOrdinals: true,
  },
  syntax: { commaBeforeClauses: true },
  lengthWeight: 0.87,
};
