// Adds and multiplies neighbouring atoms into numbers: "two hundred and five", 3万5千, "quatre-vingt-dix".
import type { Atom } from './atoms.js';
import type { NumberLanguage } from './number-language.js';
import { isWhole, type Quantity, tidy } from './quantity.js';

/** One summand of a number: the "two hundred" of "two hundred and five". */
interface Term {
  value: number;
  /** The next term must be below this. */
  room: number;
  scale: number;
  /** The index of its first atom. */
  from: number;
}

interface AtomRun {
  atoms: Atom[];
  folded: string;
  language: NumberLanguage;
}

/** More atoms than any real number has; it keeps a long run of numerals linear. */
const MAX_ATOMS = 32;
const ZERO_WIDTH_SPACE = '\u200b';
const sum = (terms: Term[]): number => terms.reduce((total, term) => total + term.value, 0);
const isDigitWord = (atom: Atom): boolean => !atom.digits && !atom.role && !atom.kind && isWhole(atom.value, 0, 9);
const isCountable = ({ kind }: Atom): boolean => !kind || kind === 'ordinal' || kind === 'fraction';

function linkBefore({ atoms, folded, language }: AtomRun, index: number): 'plain' | 'and' | undefined {
  const atom = atoms[index];
  const previous = atoms[index - 1];
  if (!atom || !isCountable(atom) || !isCountable(previous) || previous.kind === 'ordinal') return undefined;
  if (atom.afterWordsOnly && previous.digits) return undefined;
  const gap = folded.slice(previous.end, atom.start);
  if (
    gap === '' ||
    gap === ZERO_WIDTH_SPACE ||
    ((gap === ' ' || gap === '-') && (!language.positional || previous.digits))
  ) {
    return atom.conjoined ? 'and' : 'plain';
  }
  if (atom.role === 'scale' && language.beforeScale?.test(gap)) return 'plain';
  return language.conjunction?.test(gap) ? 'and' : undefined;
}

function termOf(atom: Atom, from: number): Term {
  const { value } = atom;
  if (atom.role === 'scale') return { value, room: value, scale: value, from };
  const room = atom.room ?? (atom.digits || value < 20 ? 0 : 10 ** Math.floor(Math.log10(value)));
  return { value, room, scale: 1, from };
}

/** Applies a scale word. Where it cannot, gives the index of the atom that starts the next number. */
function multiply(terms: Term[], atom: Atom, index: number): number | undefined {
  let first = terms.length;
  // The "seratus" of "seratus dua puluh" is a hundred already, and is not multiplied by ten.
  while (first > 0 && terms[first - 1].scale < atom.value && terms[first - 1].room <= atom.value) first--;
  if (first === terms.length) return index;
  const { from } = terms[first];
  // "Two hundred and three hundred" is two numbers.
  if (terms[first - 1]?.scale === atom.value) return from;
  const factors = terms.splice(first);
  const scale = atom.value * (factors[factors.length - 1].scale >= 1000 ? factors[factors.length - 1].scale : 1);
  terms.push({ value: sum(factors) * atom.value, room: atom.value, scale, from });
  return undefined;
}

/** The value that an atom adds to the terms before it, if it can be part of the same number. */
function addend(run: AtomRun, last: Term, index: number, link: 'plain' | 'and'): number | undefined {
  const { atoms, language } = run;
  const atom = atoms[index];
  const scaled = atoms[index + 1]?.role === 'scale' && linkBefore(run, index + 1) === 'plain';
  if (atom.vague || (atom.room === 0 && atom.kind !== 'fraction') || atoms[index - 1].vague) return undefined;
  if (atom.digits && atoms[index - 1].role !== 'scale' && !language.positional) return undefined;
  if (atom.kind === 'fraction') return link === 'and' || language.unitsFirst ? half(atom, last, link) : undefined;
  if (
    atom.digits &&
    !scaled &&
    !(language.positional && atom.value < 10) &&
    !(
      atoms[index - 1].role === 'scale' &&
      (atom.start === atoms[index - 1].end || last.room === 1e4) &&
      atom.value * 10 >= last.room
    )
  )
    return undefined;
  if (
    language.unitsFirst &&
    !atoms[index - 1].digits &&
    atoms[index - 1].room !== 0 &&
    isWhole(last.value, 1, 9) &&
    atom.value % 10 === 0
  ) {
    const isJoined = link === 'and' || atom.start === atoms[index - 1].start;
    if (atom.value === 10 ? link === 'plain' : atom.value < 100 && isJoined) return atom.value;
  }
  if (atom.value >= last.room) return undefined;
  const takesNextPlace =
    language.dropsLastScale &&
    atom.value < 10 &&
    !scaled &&
    atoms[index - 1].role === 'scale' &&
    !linkBefore(run, index + 1);
  return takesNextPlace ? (atom.value * last.room) / 10 : atom.value;
}

const half = (atom: Atom, last: Term, link: string): number | undefined =>
  atom.value === 0.5 && link === 'and' ? last.scale / 2 : undefined;

/** The end of the run of single digits, in words, that starts at `from`. */
function digitRunEnd(run: AtomRun, from: number): number {
  let to = from + 1;
  while (to - from < MAX_ATOMS && linkBefore(run, to) === 'plain' && isDigitWord(run.atoms[to])) to++;
  return to;
}

const spell = (atoms: Atom[], from: number, to: number): string =>
  atoms
    .slice(from, to)
    .map((atom) => atom.value)
    .join('');

function readNumber(run: AtomRun, from: number): { value: number; scale: number; to: number } {
  const { atoms, language } = run;
  if (language.positional && isDigitWord(atoms[from])) {
    const to = digitRunEnd(run, from);
    if (to - from > 2) return { value: Number(spell(atoms, from, to)), scale: 1, to };
  }
  let terms = [termOf(atoms[from], from)];
  let to = from + 1;
  for (; to - from < MAX_ATOMS; to++) {
    const link = linkBefore(run, to);
    if (!link) break;
    const atom = atoms[to];
    const last = terms[terms.length - 1];
    if (atom.role === 'point') {
      if (atoms[to - 1].digits || linkBefore(run, to + 1) !== 'plain' || !isDigitWord(atoms[to + 1])) break;
      const end = digitRunEnd(run, to + 1);
      terms.push({ value: Number(`.${spell(atoms, to + 1, end)}`), room: 0, scale: 1, from: to });
      to = end - 1;
    } else if (atom.role === 'scale' && link === 'plain' && atom.value >= last.room) {
      const next = multiply(terms, atom, to);
      if (next === undefined) continue;
      terms = terms.filter((term) => term.from < next);
      to = next;
      break;
    } else if (language.positional && atom.value === 0 && last.room > 10) {
      terms.push({ value: 0, room: last.room, scale: 1, from: to });
    } else {
      const value = addend(run, last, to, link);
      if (value === undefined) break;
      terms.push({ ...termOf(atom, to), value });
    }
  }
  return { value: tidy(sum(terms)), scale: terms[terms.length - 1].scale, to };
}

/** The quantities that the atoms make, before their context is read. `text` is left for the caller to fill. */
export function compose(atoms: Atom[], folded: string, language: NumberLanguage, tag: string): Quantity[] {
  const quantities: Quantity[] = [];
  for (let from = 0; from < atoms.length; ) {
    const first = atoms[from];
    if (first.role === 'point') {
      from++;
      continue;
    }
    const { value, scale, to } = readNumber({ atoms, folded, language }, from);
    const last = atoms[to - 1];
    const alone = to === from + 1;
    // "Two hundred-year goals", 二四五年级
    const pieces = atoms.slice(from, to);
    const isApart = !first.digits && !alone && (pieces.every(isDigitWord) || (to === from + 2 && last.value === 100));
    const isVague = first.vague === true || last.vague === true || pieces.some(({ lookalike }) => lookalike);
    const numeral = { start: first.start, end: last.end };
    quantities.push({
      start: first.start,
      end: last.end,
      text: '',
      language: tag,
      kind: alone || last.kind === 'ordinal' ? (last.kind ?? 'number') : 'number',
      value,
      readings: [
        ...(first.digits?.readings.map((other) => tidy(other * scale)) ?? []),
        ...(first.digits && last.doubtful ? [first.value] : []),
      ],
      parts:
        first.digits?.parts.map((part, index, all) => (index === all.length - 1 ? part * scale : part)) ??
        (isApart ? pieces.map((piece) => piece.value) : []),
      form: first.digits ? 'digits' : 'words',
      scale,
      numeral,
      weak: (alone && first.weak === true) || isVague,
      vague: isVague,
    });
    from = to;
  }
  return quantities;
}
