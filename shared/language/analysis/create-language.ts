import type { Analysis, Language, Token } from '../language.js';
import type { LanguageModule } from '../module.js';
import { featureWalk } from '../tagger/features.js';
import { type TaggerData, tagSentence } from '../tagger/tagger.js';
import { splitSentences } from './sentences.js';
import { createTokenizer } from './tokenizer.js';

/** A placeholder stands for a word, but a reader passes over tags. */
const isRead = ({ kind, text }: Token): boolean => kind !== 'markup' || !'<&'.includes(text[0]);

export function createLanguage(code: string, module: LanguageModule, tagger?: TaggerData): Language {
  const { tokenize, words, stem, classes } = createTokenizer(module);
  const walk = featureWalk(classes);

  function annotate(sentence: Token[]): void {
    if (tagger) tagSentence(tagger, walk, sentence);
    sentence.forEach((token, at) => {
      if (token.kind !== 'word') return;
      token.content = token.name || module.isContent(token);
      token.name ||= token.content && module.isName(sentence, at);
      token.negation = module.isNegation(sentence, at);
    });
  }

  function analyse(text: string): Analysis {
    const tokens = tokenize(text);
    const sentences = splitSentences(text, tokens, module);
    for (const { from, to } of sentences) annotate(tokens.slice(from, to).filter(isRead));
    return { text, language, tokens, sentences };
  }

  const { spaced, hasModule, parts } = module;
  const language: Language = { code, spaced, hasModule, analyse, words, stem, parts };
  return language;
}
