import type { Analysis, Language, Token } from '../language.js';
import type { LanguageModule } from '../module.js';
import type { LanguageProfile } from '../profile.js';
import { featureWalk } from '../tagger/features.js';
import { type TaggerData, tagSentence } from '../tagger/tagger.js';
import { sentenceRules, splitSentences } from './sentences.js';
import { createTokenizer } from './tokenizer.js';

/** A placeholder stands for a word, but a reader passes over tags. */
const isRead = ({ kind, text }: Token): boolean => kind !== 'markup' || !'<&'.includes(text[0]);

export function createLanguage(profile: LanguageProfile, module: LanguageModule, tagger?: TaggerData): Language {
  const spaced = !profile.unspaced;
  const { tokenize, words, stem, classes } = createTokenizer(module, spaced);
  const rules = sentenceRules(profile, module);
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

  function analyse(text: string, language: Language): Analysis {
    const tokens = tokenize(text);
    const sentences = splitSentences(text, tokens, rules);
    for (const { from, to } of sentences) annotate(tokens.slice(from, to).filter(isRead));
    return { text, language, tokens, sentences };
  }

  const { parts, orthography } = module;
  const common = {
    code: profile.code,
    profile,
    spaced,
    hasModule: profile.loadModule !== undefined,
    words,
    stem,
    parts,
  };

  function withTag(tag: string): Language {
    const language: Language = {
      ...common,
      tag,
      withTag,
      analyse: (text) => analyse(text, language),
      inScript: (text, like) => orthography?.inScript(text, tag, like) ?? text,
      outOfScript: (text, like) => orthography?.outOfScript(text, tag, like) ?? [],
    };
    return language;
  }

  return withTag(profile.code);
}
