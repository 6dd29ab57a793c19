/**
 * One text in every language: "We did not sign the contract. Only members pay at least 20 euros.", with its word for
 * "contract" and the token that carries the negation.
 */
// biome-ignore format: a table
export const SAMPLES: Record<string, [text: string, contract: string, negation: string]> = {
  ar: ['لم نوقع العقد. الأعضاء فقط يدفعون 20 يورو على الأقل.', 'العقد', 'لم'],
  cs: ['Smlouvu jsme nepodepsali. Pouze členové platí nejméně 20 eur.', 'Smlouvu', 'nepodepsali'],
  da: ['Vi underskrev ikke kontrakten. Kun medlemmer betaler mindst 20 euro.', 'kontrakten', 'ikke'],
  de: ['Wir haben den Vertrag nicht unterschrieben. Nur Mitglieder zahlen mindestens 20 Euro.', 'Vertrag', 'nicht'],
  el: ['Δεν υπογράψαμε το συμβόλαιο. Μόνο τα μέλη πληρώνουν τουλάχιστον 20 ευρώ.', 'συμβόλαιο', 'Δεν'],
  en: ['We did not sign the contract. Only members pay at least 20 euros.', 'contract', 'not'],
  es: ['No firmamos el contrato. Solo los miembros pagan al menos 20 euros.', 'contrato', 'No'],
  fi: ['Emme allekirjoittaneet sopimusta. Vain jäsenet maksavat vähintään 20 euroa.', 'sopimusta', 'Emme'],
  fr: ["Nous n'avons pas signé le contrat. Seuls les membres paient au moins 20 euros.", 'contrat', 'pas'],
  he: ['לא חתמנו על החוזה. רק חברים משלמים לפחות 20 אירו.', 'החוזה', 'לא'],
  hi: ['हमने अनुबंध पर हस्ताक्षर नहीं किए। केवल सदस्य कम से कम 20 यूरो देते हैं।', 'अनुबंध', 'नहीं'],
  hu: ['Nem írtuk alá a szerződést. Csak a tagok fizetnek legalább 20 eurót.', 'szerződést', 'Nem'],
  id: ['Kami tidak menandatangani kontrak itu. Hanya anggota yang membayar setidaknya 20 euro.', 'kontrak', 'tidak'],
  it: ["Non abbiamo firmato l'accordo. Solo i soci pagano almeno 20 euro.", 'accordo', 'Non'],
  ja: ['私たちは契約に署名しない。会員だけが少なくとも20ユーロを支払う。', '契約', 'しない'],
  ko: ['우리는 계약에 서명하지 않았다. 회원만 최소 20유로를 낸다.', '계약에', '않았다'],
  nl: ['We hebben het contract niet ondertekend. Alleen leden betalen minstens 20 euro.', 'contract', 'niet'],
  pl: ['Nie podpisaliśmy umowy. Tylko członkowie płacą co najmniej 20 euro.', 'umowy', 'Nie'],
  pt: ['Não assinamos o contrato. Apenas os membros pagam pelo menos 20 euros.', 'contrato', 'Não'],
  ro: ['Nu am semnat contractul. Doar membrii plătesc cel puţin 20 de euro.', 'contractul', 'Nu'],
  ru: ['Мы не подписали договор. Только участники платят не менее 20 евро.', 'договор', 'не'],
  sv: ['Vi skrev inte under avtalet. Endast medlemmar betalar minst 20 euro.', 'avtalet', 'inte'],
  th: ['เราไม่ลงนามในสัญญา สมาชิกเท่านั้นที่จ่ายอย่างน้อย 20 ยูโร', 'สัญญา', 'ไม่'],
  tr: ['Sözleşmeyi biz imzalamadık. Sadece üyeler en az 20 avro öder.', 'Sözleşmeyi', 'imzalamadık'],
  uk: ['Ми не підписали договір. Лише учасники платять щонайменше 20 євро.', 'договір', 'не'],
  vi: ['Chúng tôi không ký hợp đồng. Chỉ thành viên mới trả ít nhất 20 euro.', 'hợp', 'không'],
  zh: ['我们没有签合同。只有会员至少支付20欧元。', '合同', '没有'],
};
