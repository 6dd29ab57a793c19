import { wordSet } from '../../language/analysis/word-lists.js';

/** The languages that the model's card lists, with the other code of Norwegian. It reads the rest too poorly to judge. */
const LANGUAGES = wordSet(
  'ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my nb nl no pl pt ro ru sk sl sq sr sv th tr uk ur vi zh',
);

export const encoderCovers = (...codes: string[]): boolean => codes.every((code) => LANGUAGES.has(code));
