import { normalise } from '../../../base/text/normalise.js';

/** Vowel marks, the stretching stroke and joiners: written, but no letters. */
const SILENT = /[\p{M}\u0640\u200c\u200d]/gu;

const LETTER_FOLDS: Record<string, string> = { أ: 'ا', إ: 'ا', آ: 'ا', ٱ: 'ا', ى: 'ي', ی: 'ي', ک: 'ك' };

/** The letters alone, with the hamza and final ya as they were written. */
export const lettersOf = (word: string): string => normalise(word).replace(SILENT, '');

/** One spelling for the letters that writers confuse. Keeps the length. */
export const foldLetters = (letters: string): string => letters.replace(/[أإآٱىیک]/g, (letter) => LETTER_FOLDS[letter]);

export const normaliseArabic = (word: string): string => foldLetters(lettersOf(word)) || word;

export const isArabic = (word: string): boolean => /^\p{scx=Arabic}/u.test(word);
