// Notices and errors that mark an outcome as resting on more than its own row, which a cache must know.

const NOT_CHECKED = 'Not checked. ';
const FAILED_ON_ROW = 'Lacuna failed on this row';
const WORDS_NOT_CHECKED = 'Words were not checked, only numbers, markup, terms and whole sentences: ';

/** The reasons for having no encoder that hold on every run. */
export const NO_ENCODER = {
  uncovered: 'The encoder does not cover it, but lacuna train makes a model.',
  off: 'The encoder, which can check them, is turned off.',
};

/** For a row whose source is in another language. Enough such rows fail their batch. */
export const notChecked = (cause: string): string => NOT_CHECKED + cause;

export const saysNotChecked = (notice: string): boolean => notice.startsWith(NOT_CHECKED);

/** For a row that met a bug, or a passing fault such as a lack of memory. */
export const failedOnRow = (error: Error): string =>
  `${FAILED_ON_ROW} (${String(error).slice(0, 200)}). Please report it, with the row.`;

export const saysFailedOnRow = (message: string): boolean => message.startsWith(FAILED_ON_ROW);

export const wordsNotChecked = (pair: string, reason: string): string =>
  `${WORDS_NOT_CHECKED}there is no model for ${pair}. ${reason}`;

export const saysEncoderFailed = (notice: string): boolean =>
  notice.startsWith(WORDS_NOT_CHECKED) && !Object.values(NO_ENCODER).some((reason) => notice.endsWith(reason));
