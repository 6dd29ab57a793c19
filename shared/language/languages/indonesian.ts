import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const INDONESIAN: LanguageProfile = {
  code: 'id',
  scripts: 'Latn',
  abbreviations: 'dr drs ir prof bpk sdr jl no hlm tn ny yth st',
  functionWords: `yang dan atau serta tetapi tapi namun bahwa karena jika kalau bila apabila ketika saat sementara
    meskipun walaupun agar supaya sehingga maka seperti sebagai di ke dari pada kepada dalam untuk bagi dengan oleh
    tentang terhadap atas antara sejak hingga sampai tanpa selama setelah sebelum menurut secara saya aku kamu anda
    engkau dia ia beliau kami kita mereka kalian nya ini itu tersebut sini sana situ apa siapa mana kapan mengapa
    bagaimana para sang si sebuah seorang suatu setiap semua adalah ialah merupakan ada akan telah sudah sedang
    masih dapat bisa harus boleh tidak tak bukan belum jangan juga pun lah saja sangat lebih paling mengenai`,
  negation: {
    words: 'tidak tak bukan bukanlah tidaklah belum jangan janganlah tanpa tiada nggak enggak gak',
    idioms: '(tidak|tak|bukan)_(hanya|saja|cuma) tak_lama tidak_lama',
    implied: `non* ketidak* gagal kegagalan *larang* menolak ditolak mustahil kurang* hindar* menghindar* mencegah
      enggan bebas salah membantah menyangkal`,
  },
  limits: {
    only: 'hanya cuma saja satu-satunya semata khusus baru',
    atLeast: 'setidaknya setidak-tidaknya sedikitnya minim* paling_(sedikit|tidak) sekurang* atau_lebih',
    atMost: 'paling_(banyak|lama|lambat) maksim* hingga sampai atau_kurang',
    except: 'kecuali selain terkecuali pengecualian',
    always: 'selalu senantiasa setiap_kali terus',
    permanently: 'permanen selamanya tetap',
    never: '(tidak|tak|belum|jangan)_(akan_|)pernah',
    all: 'semua* seluruh* segala* setiap tiap segenap',
    before: 'sebelum* menjelang',
    after: 'setelah* sesudah* usai seusai kemudian pasca*',
    must: 'harus* wajib mesti perlu diharuskan diwajibkan diperlukan boleh',
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        1,
        `nol, satu, dua, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh, sebelas,
        dua_belas, tiga_belas, empat_belas, lima_belas, enam_belas, tujuh_belas, delapan_belas, sembilan_belas`,
      ),
      100: 'seratus',
      1e3: 'seribu',
      1e6: 'sejuta',
    },
    scales: {
      10: 'puluh',
      100: 'ratus',
      1e3: 'ribu rb',
      1e6: 'juta jt',
      1e9: 'miliar milyar',
      1e12: 'triliun',
    },
    ordinals: counting(
      1,
      1,
      `pertama, kedua, ketiga, keempat, kelima, keenam, ketujuh, kedelapan, kesembilan,
        kesepuluh`,
    ),
    hints: {
      0.25: 'seperempat',
      0.5: 'setengah separuh',
      1: 'sebuah seorang sekali sehari seminggu sebulan setahun',
      2: 'keduanya berdua sepasang ganda',
      10: 'dekade dasawarsa',
      12: 'lusin selusin',
    },
    ambiguous: 'satu kedua',
    point: 'koma',
    percent: 'persen',
  },
  measures: { to: 'hingga sampai', about: 'sekitar hampir kira-kira (lebih|kurang)_dari', belowZero: 'di_bawah_nol' },
  translationRoots: 'terjemah',
  typography: {
    quotes: '“”‘’',
  },
  lengthWeight: 0.83,
  identifiedAs: 'ms',
  neighbours: {
    ms: `kerana sahaja iaitu bahawa mahu wang sila fail berbeza pelbagai semasa selepas sebarang mesej akaun
    tetapan kad parti syarikat kedai cuba fikir nombor minit isnin khamis jumaat ogos disember mesyuarat
    kakitangan perkhidmatan maklumat rakan universiti kualiti aktiviti projek antarabangsa`,
  },
};
