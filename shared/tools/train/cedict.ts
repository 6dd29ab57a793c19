// CC-CEDICT's lines: `Traditional Simplified [pin1 yin1] /sense; synonym/sense/`.
import type { DictionaryEntry } from './material.js';

const LINE = /^(\S+) (\S+) \[([^\]]*)\] \/(.*)\/\s*$/;
/** Senses that are about the word and do not translate it. */
const REMARK =
  /^(?:CL:|see\b.*\p{Script=Han}|.*\bpr\.(?: |$)|also written|used (?:in|as|to|for|after|before|with|at)\b|surname\b|(?:two|one)-character surname|(?:\w+ ){0,2}variant of|same as|equivalent (?:of|to) \p{Script=Han}|(?:\w+ )?classifier\b|(?:\w+ )?(?:particle|prefix|suffix|marker) (?:for|indicating|used|expressing)|name of an?\b|(?:Kangxi )?radical\b|\w+ radical in|(?:Korean|Japanese|Tibetan|Mongolian):|opposite:|cf\.? |e\.g\.|i\.e\.|esp\. |(?:\w+ )?place name|(?:an? )?(?:kind|type|species|sort) of \w|(?:\w+ ){1,2}(?:name|term|word) for |(?:\w+ )?form of address|phonetic|meaning un)/u;
/** Labels of senses that modern prose seldom means. */
const RARE =
  /\((?:old|archaic|literary|dialect|classical|Cantonese|slang|Internet slang|onom\.|vulgar|obsolete|arch\.)\)|^lit\. /i;
const LEAD_IN = /^(?:(?:lit|fig|esp|usu|coll)\.,? |also |abbr\. (?:for|of) |short for |by extension,? )+/;
/** What stands for an object in a gloss: "to play tricks on sb". */
const PLACEHOLDER = /\b(?:sb|sth|sb's|one's|oneself|etc|someone|something|somebody)\b|\.\.\.|…/;
/** Where a name ends and its description starts. */
const DESCRIPTION =
  /,| (?:county|district|city|town|township|prefecture|league|banner|autonomous|subprefecture|\w+-level|\w+ level)\b| (?:in|or) /;
const LONGEST_TRANSLATION = 4;
const LONGEST_DEFINITION = 7;

export const isCedictLine = (line: string): boolean => LINE.test(line);

function withoutBrackets(sense: string): string {
  const once = sense.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ');
  return once === sense ? sense.replace(/\s+/g, ' ').trim() : withoutBrackets(once);
}

function readGloss(raw: string, isName: boolean): Pick<DictionaryEntry, 'target' | 'tag' | 'definition'> | undefined {
  let gloss = raw.trim().replace(LEAD_IN, '');
  if (isName && /^\p{Lu}/u.test(gloss)) gloss = gloss.split(DESCRIPTION)[0];
  if (REMARK.test(gloss) || /\p{Script=Han}/u.test(gloss)) return undefined;
  const tag = /^to \S/.test(gloss) && !/^to (?:the|an?|some|this|that|date)\b/.test(gloss) ? 'VERB' : undefined;
  const target = (
    tag ? gloss.replace(/^to (?:be (?!(?:a|an|the)\b))?/, '') : gloss.replace(/^(?:an?|the) (?!few|little|lot|bit)/, '')
  )
    .replace(/ (?:sb|sth|etc\.?)$/, '')
    .replace(/^["'\s]+|["!?:,\s]+$/g, '');
  const words = target.split(' ').length;
  if (!/\p{L}/u.test(target) || words > LONGEST_DEFINITION) return undefined;
  const definition = words > LONGEST_TRANSLATION || PLACEHOLDER.test(target) || /[,:"()=]| or /.test(target);
  return {
    target: definition ? target.replace(new RegExp(PLACEHOLDER, 'g'), '').trim() : target,
    tag: /^to be /.test(gloss) ? undefined : tag,
    definition,
  };
}

/** The entries of one line, and whether they are names. None for a comment or a line of remarks only. */
export function parseCedictLine(line: string): { entries: DictionaryEntry[]; isName: boolean } {
  const [, , source, pinyin = '', senses = ''] = LINE.exec(line) ?? [];
  const isName = /^[A-Z][a-z]/.test(pinyin);
  const entries: DictionaryEntry[] = [];
  let rank = 0;
  for (const sense of senses.split('/')) {
    const plain = withoutBrackets(sense);
    if (REMARK.test(plain)) continue;
    // "abbr. for 世界卫生组织, World Health Organization", and the other way round.
    const glosses = plain
      .replace(
        /^(?:abbr\. (?:for|of|to)|short for) [^\s,]*\p{Script=Han}[^,]*,|,? (?:abbr\.|also written|same as) .*$/gu,
        '',
      )
      .split(isName ? ';' : /;|, (?=to )/)
      .flatMap((gloss) => readGloss(gloss, isName) ?? []);
    const weight = (RARE.test(sense) ? 0.3 : 1) / (1 + 0.35 * rank);
    entries.push(...glosses.map((gloss, at) => ({ ...gloss, source, weight: weight / (1 + 0.15 * at) })));
    if (glosses.length > 0) rank++;
  }
  return { entries, isName };
}
