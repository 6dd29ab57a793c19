// Notices that mark a result as resting on more than its own row, which a cache must know.

const NOT_CHECKED = 'Not checked. ';
const WORDS_NOT_CHECKED = 'Words were not checked, only numbers, markup, terms and whole sentences: ';

/** The reasons for having no encoder that hold on every run. */
export const NO_ENCODER = {
  uncovered: 'The encoder does not cover it, but lacuna train makes a model.',
  off: 'The encoder, which can check them, is turned off.',
};

/** For a row whose source is in another language. Enough such rows fail their batch. */
export const notChecked = (cause: string): string => NOT_CHECKED + cause;

export const saysNotChecked = (notice: string): boolean => notice.startsWith(NOT_CHECKED);

export const wordsNotChecked = (pair: string, reason: string): string =>
  `${WORDS_NOT_CHECKED}there is no model for ${pair}. ${reason}`;

export const saysEncoderFailed = (notice: string): boolean =>
  notice.startsWith(WORDS_NOT_CHECKED) && !Object.values(NO_ENCODER).some((reason) => notice.endsWith(reason));
