import { openModel } from '../../../shared/base/models/model.js';
import type { PackedPart } from '../../../shared/base/models/save.js';
import { trainTagger } from '../../../shared/language/tagger/train.js';
import type { TreebankSentence } from '../../../shared/language/tagger/treebank.js';
import { type EmbeddedLanguage, readTreebanks } from '../corpora.js';

const CHINESE_PARTICLES = /^[的地得之了着过所们等吗呢吧啊]$/;

/**
 * The Chinese treebanks part a noun from its suffix and tag the first half by itself (加速 VERB, 度 PART), and their
 * releases disagree on particles, prepositions and linking adverbs.
 */
function harmoniseChinese({ words }: TreebankSentence): void {
  const pieces = words.flatMap((word) => word.pieces);
  pieces.forEach((piece, at) => {
    if (/^[的之]$/.test(piece.form) || (piece.tag === 'AUX' && /^[了着过]$/.test(piece.form))) piece.tag = 'PART';
    else if (piece.tag === 'VERB' && /^[在于从由以对被将把]$/.test(piece.form)) piece.tag = 'ADP';
    else if (piece.tag === 'SCONJ' && /^[也就则都才还亦便又却]$/.test(piece.form)) piece.tag = 'ADV';
    else if (piece.tag === 'PART' && !CHINESE_PARTICLES.test(piece.form)) {
      piece.tag = 'NOUN';
      if (/^(?:VERB|ADJ)$/.test(pieces[at - 1]?.tag)) pieces[at - 1].tag = 'NOUN';
    }
  });
}

export async function readTagged(code: EmbeddedLanguage, names?: string[]): Promise<TreebankSentence[]> {
  const sentences = await readTreebanks(code, names);
  if (code === 'zh') sentences.forEach(harmoniseChinese);
  return sentences;
}

export const buildTagger = async (code: EmbeddedLanguage): Promise<PackedPart[]> => [
  await trainTagger(await openModel(), code, await readTagged(code)),
];
