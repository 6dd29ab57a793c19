import { LRUCache } from 'lru-cache';
import { applyEdits } from '../../base/text/spans.js';
import { isIn } from '../analysis/word-lists.js';
import type { Analysis, Language, Range, Tag, Token } from '../language.js';
import { adjustCase } from './casing.js';
import type { Grammar } from './grammar.js';
import { joinList } from './lists.js';
import { insideSentence, punctuateClause, punctuateSentence } from './punctuation.js';
import { createRealisation, is, isPunctuation, type Realisation, type Word } from './realisation.js';
import type { Hints, Realiser, Wording } from './realiser.js';
import { render } from './render.js';
import { isSafePlace } from './safe-place.js';
import { typographicStyleOf } from './typography.js';
import type { Usage } from './usage.js';

const MOST_FORMS = 6;
/** One text is tried at several places, and tagging it costs more than the rest. */
const REMEMBERED_TEXTS = 200;

/** Drops what the target already has at either edge: "the" + "the invoice", or a second comma. */
function trimEdges(realisation: Realisation): Realisation {
  const { added, before, after, target } = realisation;
  const { syntax } = target.language.profile;
  const repeats = (word: Word, old: Word | undefined): boolean =>
    !word.content && word.kind !== 'markup' && word.norm === old?.norm;
  const isSecondArticle =
    isIn(syntax?.articles, added[0].norm) &&
    is(added[0], 'DET') &&
    is(before[0], 'DET', 'ADJ') &&
    !isIn(syntax?.predeterminers, before[0].norm);
  if (added.length > 1 && (repeats(added[0], before[0]) || isSecondArticle)) added.shift();
  if (added.length > 1 && repeats(added[added.length - 1], after[0])) added.pop();
  return realisation;
}

/** Whether an added word would stand beside itself, or beside a compound that holds it at that end. */
function stutters({ added, before: [left], after: [right], target }: Realisation): boolean {
  const [first, last] = [added[0], added[added.length - 1]];
  const compounds = (word: Word): boolean =>
    !target.language.spaced || (target.language.profile.syntax?.closedCompounds === true && word.norm.length > 3);
  const isEchoed = (word: Word, other: Word | undefined, holds: 'startsWith' | 'endsWith'): boolean =>
    word.kind === 'word' &&
    word.content &&
    !word.name &&
    other !== undefined &&
    (compounds(word) ? other.norm[holds](word.norm) : other.norm === word.norm);
  return isEchoed(first, left, 'endsWith') || isEchoed(last, right, 'startsWith');
}

export function createRealiser(language: Language, grammar: Grammar, usage: Usage | undefined): Realiser {
  const analysed = new LRUCache<string, Token[]>({
    max: REMEMBERED_TEXTS,
    memoMethod: (text) => language.analyse(text).tokens,
  });
  const tokensOf = (text: string): Token[] => analysed.memo(text);
  const headOf = <Item extends { content: boolean; tag: Tag }>(words: readonly Item[], tag?: Tag): Item | undefined => {
    const link = words.findIndex((word, at) => at > 0 && is(word, 'ADP'));
    const content = words.slice(0, link < 0 ? undefined : link).filter((word) => word.content);
    return grammar.headLast && tag !== 'VERB' ? content.at(-1) : content[0];
  };

  function wordsOf(text: string, hints: Hints): Word[] {
    const tokens = tokensOf(text);
    const words = tokens.map(({ text: written, norm, tag, kind, name, content, start }, at): Word => {
      const gap = at > 0 ? text.slice(tokens[at - 1].end, start) : undefined;
      return { text: written, norm, tag, kind, content, gap, name: hints.name ?? name };
    });
    // The tagger has no context here, so the source's word is the better guide.
    const head = (hints.unit ?? 'phrase') === 'phrase' ? headOf(words, hints.tag) : undefined;
    if (head?.kind === 'word' && hints.tag)
      Object.assign(head, { tag: hints.tag, name: hints.name ?? hints.tag === 'PROPN' });
    return words;
  }

  function frame(realisation: Realisation): Realisation[] {
    if (realisation.hints.unit === 'sentence') return punctuateSentence(realisation, grammar.marks);
    if (realisation.hints.unit === 'clause') return punctuateClause(realisation, grammar.marks);
    const placed = trimEdges(realisation.added.every(isPunctuation) ? realisation : insideSentence(realisation));
    return stutters(placed) ? [] : joinList(placed, grammar);
  }

  function finish(target: Analysis, realisations: Realisation[]): Wording[] {
    const { apostrophe } = typographicStyleOf(target);
    const wordings = realisations.flatMap((realisation) => {
      adjustCase(realisation, grammar, usage);
      for (const word of [...realisation.before, ...realisation.added, ...realisation.after]) {
        const isNew = word.index === undefined || word.text !== target.tokens[word.index].text;
        if (isNew && word.text === '&' && target.text.includes('&amp;')) word.text = '&amp;';
        if (!isNew || word.kind !== 'word') continue;
        word.text = word.text.replace(/['’]/g, apostrophe);
        if (target.language.outOfScript(word.text, target.text).length > 0)
          word.text = target.language.inScript(word.text, target.text);
      }
      return render(realisation);
    });
    if (wordings.length < 2) return wordings;
    return [...new Map(wordings.map((wording) => [JSON.stringify(wording.splices), wording])).values()];
  }

  function fit(target: Analysis, place: Range, text: string, hints: Hints = {}): Wording[] {
    const added = wordsOf(text, hints);
    if (added.length === 0 || place.from < 0 || place.to < place.from || place.to > target.tokens.length) return [];
    // Markup goes in exactly as it is: no article, comma or capital belongs to it.
    if (added.every(({ kind }) => kind === 'markup') && !hints.list) {
      return isSafePlace(target, place, added) ? render(createRealisation(target, place, added, hints)) : [];
    }
    const realisations = frame(createRealisation(target, place, added, hints));
    return finish(
      target,
      realisations
        .filter((realisation) => isSafePlace(target, realisation.place, realisation.added))
        .flatMap(grammar.realise),
    );
  }

  function forms(text: string, tag?: Tag): string[] {
    const head = headOf(tokensOf(text), tag);
    if (head?.kind !== 'word') return [text];
    const others = grammar.forms(head.text, tag ?? head.tag).map((form) => applyEdits(text, [{ ...head, text: form }]));
    return [...new Set([text, ...others])].slice(0, MOST_FORMS);
  }

  function negate(target: Analysis, verb: number): Wording[] {
    return target.tokens[verb]?.kind === 'word' ? finish(target, grammar.negate(target, verb)) : [];
  }

  return { forms, fit, negate };
}
