// The syntax of an ICU message is made of English words, which engines translate: "other" becomes "andere".
import type { Span } from '../../base/contract.js';
import { applyEdits } from '../../base/text/spans.js';
import { type EarlyRepair, splicesOf } from '../early-repairs.js';
import { parseMessage } from './icu.js';

interface Word extends Span {
  text: string;
}

/** A plural or select as it is written, whether or not it is valid. */
interface Choice {
  argument: Word;
  type: Word;
  selectors: Word[];
}

const HEAD = /\{\s*([^\s{},，،、]+)\s*([,，،、])\s*([^{},，،、]{1,30}?)\s*([,，،、])(?=[^{}]{1,60}\{)/dy;
const SELECTOR = /\s*(?:offset:\s*\d+\s+)?([^\s{}][^{}]{0,40}?)\s*\{/dy;
const PLURAL_CATEGORY = /^(?:zero|one|two|few|many|other|=\d+)$/;

function matchAt(pattern: RegExp, text: string, at: number): { words: Word[]; end: number } | undefined {
  pattern.lastIndex = at;
  const spans = pattern.exec(text)?.indices?.slice(1);
  return (
    spans && {
      words: spans.map(([start, end] = [at, at]) => ({ start, end, text: text.slice(start, end) })),
      end: pattern.lastIndex,
    }
  );
}

/** Read by their braces alone, in order, with the commas of their heads. */
function choicesIn(text: string): (Choice & { commas: Word[] })[] {
  const choices: ReturnType<typeof choicesIn> = [];
  /** A choice for each brace that opens one, and nothing for the rest. */
  const open: (Choice | undefined)[] = [];
  for (let at = 0; at < text.length; ) {
    const choice = open.at(-1);
    const selector = choice && matchAt(SELECTOR, text, at);
    const head = !choice && text[at] === '{' && matchAt(HEAD, text, at);
    if (selector) {
      choice.selectors.push(selector.words[0]);
      open.push(undefined);
      at = selector.end;
    } else if (head) {
      const [argument, first, type, second] = head.words;
      choices.push({ argument, type, selectors: [], commas: [first, second] });
      open.push(choices.at(-1));
      at = head.end;
    } else {
      if (text[at] === '{') open.push(undefined);
      if (text[at] === '}') open.pop();
      at++;
    }
  }
  return choices;
}

/** Each word that a choice has in place of the source's. `certain` is false if the two cannot be paired one to one. */
function wrongWords(source: Choice, target: Choice): { wanted: Word; found: Word; certain: boolean }[] {
  const has = ({ selectors }: Choice, { text }: Word): boolean => selectors.some((selector) => selector.text === text);
  const isKeyword = (word: Word): boolean =>
    has(source, word) || (source.type.text !== 'select' && PLURAL_CATEGORY.test(word.text));
  const lacking = source.selectors.filter((selector) => !has(target, selector));
  const selectors = target.selectors.flatMap((found, at) => {
    if (isKeyword(found)) return [];
    const isLast = at === target.selectors.length - 1;
    const wanted = source.selectors[isLast ? source.selectors.length - 1 : at];
    const certain =
      lacking.includes(wanted) &&
      (source.selectors.length === target.selectors.length || (isLast && wanted.text === 'other'));
    // A language may need a case of its own in a select, beside all of the source's.
    return source.type.text === 'select' && lacking.length === 0
      ? []
      : { wanted: wanted ?? source.type, found, certain };
  });
  const head = (['argument', 'type'] as const)
    .filter(
      (part) => source[part].text !== target[part].text && !/^(?:plural|select|selectordinal)$/.test(target[part].text),
    )
    .map((part) => ({ wanted: source[part], found: target[part], certain: true }));
  return [...head, ...selectors];
}

/** A repair with no splices is only a finding. The others together leave a valid message. */
export function keywordRepairs(source: string, mt: string): EarlyRepair[] {
  const [sources, targets] = [choicesIn(source), choicesIn(mt)];
  const names = new Set([...source.matchAll(/\{\s*([\w.]+)\s*[,}]/g)].map(([, name]) => name));
  const repairs = targets.flatMap((target, at) => {
    const { text } = target.argument;
    const namesakes = sources.filter(({ argument }) => argument.text === text);
    const placed = sources.length === targets.length ? sources[at] : undefined;
    const original = placed && (namesakes.includes(placed) || !names.has(text)) ? placed : namesakes[0];
    if (!original) return [];
    const commas = target.commas.flatMap((found, k) =>
      found.text === ',' ? [] : { wanted: original.commas[k], found, certain: true },
    );
    const isOnly = namesakes.length > 0 || sources.every(({ argument }) => argument.text === original.argument.text);
    return [...commas, ...wrongWords(original, target)].map(
      ({ wanted, found: { start, end }, certain }): EarlyRepair => {
        const suggestions = certain ? [wanted.text] : [];
        return {
          finding: { kind: 'markup', ...wanted, target: { start, end }, severity: 'critical', suggestions },
          splices: certain && isOnly ? [{ start, end, text: wanted.text }] : [],
        };
      },
    );
  });
  if (repairs.length === 0 || !parseMessage(source)) return [];
  return parseMessage(applyEdits(mt, splicesOf(repairs))) ? repairs : [];
}
