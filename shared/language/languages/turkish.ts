import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const TURKISH: LanguageProfile = {
  code: 'tr',
  scripts: 'Latn',
  abbreviations: 'dr prof doç av sn bkz örn vb vs no cad sok mah st',
  functionWords: `bir bu şu o ve veya ya yahut ile ama fakat ancak çünkü eğer ki de da ise hem ne mi mı mu mü yani
    için gibi kadar göre karşı sonra önce beri dolayı rağmen üzere tarafından olarak arasında içinde üzerinde
    hakkında boyunca ben beni bana benim sen seni sana senin onu ona onun onda ondan biz bizi bize bizim siz sizi
    size sizin onlar onları onlara onların bunu buna bunun bunda bundan bunlar bunları kendi kendisi kendini kim
    hangi nasıl neden nerede burada orada her bazı tüm bütün şey olan olduğu olduğunu oldu olur olmak olması olacak
    olup idi var yok değil etti eden etmek ediyor edildi daha en çok bile zaten diye ilgili konusunda nedeniyle`,
  negation: {
    words: 'değil* yok yok(tu|tur|muş|sa|ken) hiç hiçbir* asla hayır olmadan olmaksızın',
    affixed: `+(mıyor|miyor|muyor|müyor)* +(madı|medi)*
      +(maz|mez)(|lar|ler|dı|di|sa|se|sanız|seniz|sın|sin|sınız|siniz|dır|dir|ken|dım|dim|lardı|lerdi)
      +(mamış|memiş|mayacak|meyecek|mayacağ|meyeceğ|mamalı|memeli|mayabil|meyebil|mamak|memek|maması|memesi|mayarak|meyerek|masay|mesey)*
      +(mayan|meyen)(|lar*|ler*) +(mayın|meyin)(|ız|iz)
      +(mayız|meyiz|mayayım|meyeyim|mamayı|memeyi|masa|mese|masın|mesin|mayıp|meyip|mayalım|meyelim|amam|emem)`,
    lookalikes: 'komedi* tamam yılmaz namaz ramaz* multimedi*',
    idioms: 'yoksa (sadece|yalnızca)_+_değil',
    implied: `+(sız|siz|suz|süz)* +(ma|me|mam|mem) gayri* yasak* red* eksik* hata* engel* kaçın* imkans* imkâns* ne
      yoksun* dışı* +(madan|meden)`,
    concord: true,
    follows: true,
  },
  limits: {
    only: 'sadece yalnızca yalnız ancak tek sırf bir_tek',
    atLeast: 'en_az* asgari minimum hiç_değilse veya_daha_fazla* ve_üzeri*',
    atMost: 'en_fazla en_çok azami maksimum kadar* varan veya_daha_az*',
    except: 'hariç* dışında haricinde +(madıkça|medikçe|mazsa|mezse)* sürece başka',
    always: 'her_zaman daima hep sürekli her_sefer*',
    permanently: 'kalıcı* sonsuza temelli daimi ebediyen tamamen',
    never: 'asla hiçbir_zaman hiç',
    all: 'tüm* bütün* hep(si|imiz|iniz)* her herkes* tamam*',
    before: 'önce* evvel',
    after: 'sonra* ardından takiben',
    must: '+(malı|meli)* gerek* zorun* şart* lazım mecbur*',
  },
  numbers: {
    cardinals: {
      ...counting(0, 1, 'sıfır, bir, iki, üç, dört dörd, beş, altı, yedi, sekiz, dokuz'),
      ...counting(10, 10, 'on, yirmi, otuz, kırk, elli, altmış, yetmiş, seksen, doksan'),
    },
    scales: {
      100: 'yüz',
      1e3: 'bin',
      1e6: 'milyon',
      1e9: 'milyar',
      1e12: 'trilyon',
    },
    ordinals: counting(
      1,
      1,
      `birinci ilk, ikinci, üçüncü, dördüncü, beşinci, altıncı, yedinci, sekizinci, dokuzuncu,
        onuncu`,
    ),
    hints: {
      0.25: 'çeyrek',
      0.5: 'yarım yarı yarısı buçuk',
      2: 'çift',
      12: 'düzine',
    },
    ambiguous: 'bir on yüz bin altı yedi',
    compounds: true,
    endings: 'i ı u ü si sı e a ye ya de da te ta den dan ten tan in ın un ün nin nın sini sinin dir dır',
    point: 'virgül',
    percent: 'yüzde',
  },
  measures: { to: 'ila', about: 'yaklaşık neredeyse', minus: 'eksi' },
  translationRoots: 'çevir',
  typography: {
    quotes: '“”‘’',
    dottedOrdinals: true,
  },
  lengthWeight: 0.89,
};
