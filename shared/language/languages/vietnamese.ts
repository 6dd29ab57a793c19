import { counting } from '../analysis/word-lists.js';
import type { LanguageProfile } from '../profile.js';

export const VIETNAMESE: LanguageProfile = {
  code: 'vi',
  scripts: 'Latn',
  abbreviations: 'tp ts ths gs pgs bs ô st',
  functionWords: `và hoặc hay nhưng mà rằng vì bởi nếu khi thì nên dù tuy như để của cho với ở tại trong ngoài trên
    dưới về từ đến tới vào ra theo bằng giữa qua do tôi ta chúng mình bạn anh chị ông bà cô họ nó ấy này đó kia đây
    nào gì ai đâu sao các những một mọi mỗi cái chiếc con sự việc cuộc điều là có được bị đã đang sẽ vừa vẫn cũng
    còn phải thể hãy không chưa chẳng đừng rất hơn lại rồi đều nhé ạ à trước sau`,
  negation: {
    words: 'không chưa chẳng chả đừng chớ',
    idioms: 'không_(chỉ|những|khí|gian|quân|phận|lực) (hàng|hay)_không không_? chẳng_hạn',
    implied: 'vô bất phi thiếu cấm từ_chối thất_bại phủ_nhận tránh ngăn lỗi sai khó ngừng miễn bác',
  },
  limits: {
    only: 'chỉ duy_nhất mới thôi riêng',
    atLeast: 'ít_nhất tối_thiểu trở_lên ít_ra',
    atMost: 'tối_đa nhiều_nhất không_quá (lên_|)(đến|tới) trở_xuống',
    except: 'trừ ngoại_trừ trừ_khi trừ_phi ngoài nếu_không',
    always: 'luôn lúc_nào_cũng bao_giờ_cũng',
    permanently: 'vĩnh_viễn mãi_mãi lâu_dài hẳn thường_trực',
    never: '(không|chưa|chẳng|đừng)_bao_giờ (chưa|không)_(từng|hề)',
    all: 'tất_cả mọi toàn cả mỗi đều hết',
    before: 'trước',
    after: 'sau',
    must: 'phải cần bắt_buộc buộc yêu_cầu không_được',
  },
  numbers: {
    cardinals: counting(0, 1, 'không, một mốt, hai, ba, bốn tư, năm lăm, sáu, bảy bẩy, tám, chín, mười'),
    scales: {
      10: 'mươi chục',
      100: 'trăm',
      1e3: 'nghìn ngàn',
      1e6: 'triệu',
      1e9: 'tỷ tỉ',
    },
    hints: {
      0.5: 'nửa rưỡi',
      1: 'nhất',
      2: 'đôi cặp nhì',
      12: 'tá',
    },
    ambiguous: 'không một mốt ba tư năm chín tỷ tỉ triệu',
    conjunctions: 'linh lẻ',
    point: 'phẩy',
    percent: 'phần_trăm',
  },
  measures: { to: 'đến tới', about: 'khoảng gần hơn', minus: 'âm' },
  translationRoots: 'bản_dịch',
  typography: {
    quotes: '“”‘’',
  },
  lengthWeight: 0.97,
};
