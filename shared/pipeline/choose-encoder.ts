import type { Encoder } from '../alignment/encoder/embedding.js';
import type { EditorOptions } from './editor.js';

/** The encoder's code and runtime load only for those who ask for it. */
export async function encoderOf(option: EditorOptions['encoder']): Promise<Encoder | undefined> {
  if (!option) return undefined;
  if (typeof option === 'object') return option;
  const { loadEncoder } = await import('../alignment/encoder/encoder.js');
  return loadEncoder(option === true ? undefined : option);
}
