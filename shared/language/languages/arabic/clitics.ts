import { WordClass } from '../../analysis/vocabulary.js';
import type { Piece } from '../../module.js';
import { ANY_CLASS, NOMINAL, type Reader, withoutArticle } from './lemmas.js';
import { foldLetters, lettersOf, normaliseArabic } from './spelling.js';
import { FUNCTION_WORDS, TAKE_PRONOUN } from './words.js';

// Each clitic with its cost in nats, which is about its negative log frequency.
const CONJUNCTIONS = Object.entries({ '': 0, و: 2, ف: 4.5 });
const PARTICLES = Object.entries({ '': 0, ب: 2.7, ل: 2.7, ك: 5.5, س: 3 });
const PRONOUNS = new Map(
  Object.entries({ '': 0, ه: 3, ها: 3, هم: 3.5, هما: 5, هن: 6, ك: 4.5, كم: 5.5, نا: 4.8, ي: 3.9, ني: 5 }),
);
const UNKNOWN_WORD = 9;
const UNKNOWN_LETTER = 2.2;
/** The patterns of derived verbs and their nouns, which an unknown word is likelier to have than any other. */
const DERIVED = /^(?:ت..ي.|[ايتم]ست...+|ا.ت.ا.|ان..ا.)(?:ة|ات)?$/;
const DERIVED_BONUS = 2;
/** A hamza on a second-place alef nearly always opens a word: فإن is not the name فان. */
const HAMZA_AFTER_CLITIC = /^[وفبلك][أإآ]/;
const HAMZA_INSIDE = 3;

/** A word cut after `lead` letters, and before its pronoun. */
interface Cut {
  lead: number;
  norm: string;
  pronoun: string;
  cost: number;
  name: boolean;
}

/** The free forms of a word that a pronoun was attached to: حكومت‌ه is from حكومة, and أعضائ‌ها from أعضاء. */
function freeForms(host: string): string[] {
  const restored = host.replace(/ت$/, 'ة').replace(/(?<=ا)[ئؤ]$/, 'ء');
  const weak = host.replace(/(?<=..)ا$/, 'ي').replace(/(?<=..)و$/, 'وا');
  return [...new Set([restored, host, weak])];
}

function allowedClasses(particle: string, host: string, pronoun: string): number {
  const imperfect = /^[يتنا]/.test(host) && !host.startsWith('ال');
  if (particle && /^(?:في|قد|لم|لا|الي|علي)$/.test(host)) return 0;
  let allowed = ANY_CLASS;
  if (particle === 'س') allowed = imperfect ? WordClass.verb | (/كون|^.تم$/.test(host) ? WordClass.other : 0) : 0;
  else if (particle && !(particle === 'ل' && imperfect)) allowed &= ~WordClass.verb;
  if (!pronoun) return allowed;
  if (TAKE_PRONOUN.has(host)) return allowed;
  if (host.startsWith('ال') || host.endsWith('ة')) return 0;
  return allowed & (pronoun === 'ني' ? WordClass.verb : pronoun === 'ي' ? NOMINAL : NOMINAL | WordClass.verb);
}

function bestCut(written: string, read: Reader): Cut {
  const word = foldLetters(written);
  let best: Cut = { lead: 0, norm: word, pronoun: '', cost: Infinity, name: false };
  if (FUNCTION_WORDS.has(word)) return best;
  const offer = (cut: Cut): void => {
    if (cut.lead === 0 && HAMZA_AFTER_CLITIC.test(written) && !FUNCTION_WORDS.has(cut.norm)) cut.cost += HAMZA_INSIDE;
    if (cut.cost < best.cost) best = cut;
  };

  function offerHost(lead: number, particle: string, host: string, pronoun: string, cost: number): void {
    const allowed = allowedClasses(particle, host, pronoun);
    if (!allowed) return;
    for (const norm of pronoun ? freeForms(host) : [host]) {
      const reading = read(norm).find(({ classes }) => classes & allowed);
      if (!reading) continue;
      offer({ lead, norm, pronoun, cost: cost + reading.cost, name: reading.classes === WordClass.name });
    }
    const letters = withoutArticle(host).length;
    if (letters < 3 && (lead || pronoun)) return;
    const norm = pronoun && !host.endsWith('ات') ? freeForms(host)[0] : host;
    const unknown = UNKNOWN_WORD + UNKNOWN_LETTER * letters - (DERIVED.test(norm) ? DERIVED_BONUS : 0);
    offer({ lead, norm, pronoun, cost: cost + unknown, name: false });
  }

  for (const [conjunction, conjunctionCost] of CONJUNCTIONS) {
    for (const [particle, particleCost] of PARTICLES) {
      if (!word.startsWith(conjunction + particle)) continue;
      const lead = conjunction.length + particle.length;
      const rest = word.slice(lead);
      const cost = conjunctionCost + particleCost;
      // A preposition on a bare pronoun: له, بها.
      if (/^[بل]$/.test(particle) && rest && rest !== 'ني' && PRONOUNS.has(rest)) {
        offer({ lead, norm: rest, pronoun: '', cost, name: false });
      }
      // After ل the article loses its alef, and before another ل all of itself.
      if (particle === 'ل' && /^ل../.test(rest)) {
        offerHost(lead, particle, `ا${rest}`, '', cost);
        offerHost(lead, particle, `ال${rest}`, '', cost + 1);
      }
      for (const [pronoun, pronounCost] of PRONOUNS) {
        if (rest.length < pronoun.length + 2 || !written.endsWith(pronoun)) continue;
        offerHost(lead, particle, rest.slice(0, rest.length - pronoun.length), pronoun, cost + pronounCost);
      }
    }
  }
  return best;
}

/** Parts a written word from its conjunction, preposition or future marker, and pronoun. The article stays on. */
export function splitClitics(run: string, read: Reader): Piece[] {
  const written = lettersOf(run);
  // Each letter with the marks on it. Ligatures hold several letters, and leave nowhere to cut.
  const letters = run.match(/[^\p{M}\u0640\u200c\u200d][\p{M}\u0640\u200c\u200d]*/gu) ?? [];
  if (letters.length !== written.length || letters.join('') !== run) return [{ text: run, norm: normaliseArabic(run) }];
  const { lead, norm, pronoun, name } = bestCut(written, read);
  const end = letters.length - pronoun.length;
  return [
    ...letters.slice(0, lead).map((text) => ({ text, norm: normaliseArabic(text) })),
    { text: letters.slice(lead, end).join(''), norm, name },
    ...(pronoun ? [{ text: letters.slice(end).join(''), norm: pronoun, tag: 'PRON' as const }] : []),
  ];
}
