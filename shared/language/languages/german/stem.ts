import { append } from '../../../base/text/groups.js';
import { withoutAccents } from '../../../base/text/normalise.js';
import { snowballStemmer } from '../../analysis/snowball.js';
import { type Vocabulary, WordClass } from '../../analysis/vocabulary.js';
import { wordList } from '../../analysis/word-lists.js';
import { FORMS, ROOTS } from './irregular.js';

const snowball = snowballStemmer('German');

const PREFIXES =
  wordList(`ab an auf aus be bei dar durch ein emp ent er fern fest fort frei her heraus hervor hin hinter
  hinzu los mit nach nieder statt teil über um unter ver voll vor voran voraus vorbei weg weiter wider wieder zer zu
  zurück zusammen aner wahr`);
const PREFIXES_BY_INITIAL = new Map<string, string[]>();
for (const prefix of PREFIXES) append(PREFIXES_BY_INITIAL, prefix[0], prefix);
/** Personal endings, and those of a participle used as an adjective. */
const STRONG_ENDINGS = ['', ...wordList('t st en est et ene enen ener enes enem n')];
const WEAK_ENDING = /(?:e?t(?:e[mnrs]?|est)?|e?st|end(?:e[mnrs]?)?|(?<=[^e])en(?:e[mnrs]?)?)$/;

/** Only verbs end so, listed or not. */
const UNLISTED_WEAK_ENDING = /(?<=...(?:el|er))t(?:e[mnrs]?)?$/;

/** The stem of a dictionary's headword. Feminine nouns in -in meet their plural. */
export const stemGermanLemma = (lemma: string): string =>
  withoutAccents(
    snowball(
      lemma
        .replace(/(?<=...)innen$/, 'in')
        .replace(/(?<=nis)s(?:e[ns]?)$/, '')
        .replace(/(?<=..e[lr])n$/, ''),
    ),
  );

/** Each way to read a word as a prefix and the rest, with and without the "ge" or "zu" that may stand between. */
function prefixings(word: string): [string, string][] {
  const readings: [string, string][] = [];
  for (const prefix of ['', ...(PREFIXES_BY_INITIAL.get(word[0]) ?? [])]) {
    if (!word.startsWith(prefix)) continue;
    const rest = word.slice(prefix.length);
    if (rest.startsWith('ge') || (prefix && rest.startsWith('zu'))) readings.push([prefix, rest.slice(2)]);
    readings.push([prefix, rest]);
  }
  return readings;
}

function strongInfinitive(readings: [string, string][]): string | undefined {
  for (const [prefix, rest] of readings) {
    for (const end of STRONG_ENDINGS) {
      const infinitive = rest.endsWith(end) && ROOTS.get(rest.slice(0, rest.length - end.length));
      if (infinitive) return prefix + infinitive;
    }
  }
  return undefined;
}

/** Without their prefix. */
function weakInfinitives(rest: string): string[] {
  const root = rest.replace(WEAK_ENDING, '');
  if (root === rest || root.length < 3) return [];
  // The s of "reist" belongs to the root.
  return [`${root}en`, `${root}n`, ...(rest.endsWith('st') ? [`${root}sen`] : [])];
}

export function germanStemmer(vocabulary: Vocabulary): (norm: string) => string {
  const isVerb = (infinitive: string): boolean => (vocabulary.classes(`${infinitive}.`) & WordClass.verb) !== 0;
  // A listed verb is best; failing that, a prefix on a listed verb.
  const weakInfinitive = (readings: [string, string][]): string | undefined => {
    let prefixed: string | undefined;
    for (const [prefix, rest] of readings) {
      for (const verb of weakInfinitives(rest)) {
        if (isVerb(prefix + verb)) return prefix + verb;
        if (prefix && !prefixed && isVerb(verb)) prefixed = prefix + verb;
      }
    }
    return prefixed;
  };
  return (norm) => {
    const word = norm.replaceAll('ß', 'ss');
    const listed = FORMS.get(word);
    if (listed) return stemGermanLemma(listed);
    const stem = stemGermanLemma(word);
    const classes = vocabulary.classes(stem);
    // A noun keeps its own stem even if a verb has the same form: "Band", "Gericht".
    if (classes & (WordClass.noun | WordClass.verb)) return stem;
    const readings = prefixings(word);
    const verb = strongInfinitive(readings) ?? weakInfinitive(readings);
    const lemma = verb ?? (classes ? word : word.replace(UNLISTED_WEAK_ENDING, 'n').replace(/iern$/, 'ieren'));
    return lemma === word ? stem : stemGermanLemma(lemma);
  };
}
