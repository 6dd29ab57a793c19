import { openModel } from '../../../../shared/base/models/model.js';
import { loadLanguage } from '../../../../shared/language/index.js';
import type { Analysis, Token } from '../../../../shared/language/language.js';

export const model = await openModel();

export const analyse = async (code: string, text: string): Promise<Analysis> =>
  (await loadLanguage(model, code)).analyse(text);

/** The text of the tokens that pass, with spaces between. */
export async function tokensOf(
  code: string,
  text: string,
  passes: (token: Token) => boolean = () => true,
): Promise<string> {
  const { tokens } = await analyse(code, text);
  return tokens.flatMap((token) => (passes(token) ? token.text : [])).join(' ');
}
