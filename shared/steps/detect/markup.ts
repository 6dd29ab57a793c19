import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Severity, Span } from '../../base/contract.js';
import { LIMITS } from '../../base/limits.js';
import { type Splice, spanOnly } from '../../base/text/spans.js';
import { compareMarkup } from '../../language/markup/compare.js';
import { isSequential, itemAt, type MarkupItem } from '../../language/markup/items.js';
import type { MarkupAlteration } from '../../language/markup/matcher.js';
import { isOptional, isStyle } from '../../language/markup/tags.js';
import { additionOf } from './additions.js';
import type { Issue } from './issue.js';
import { isSetOff, restore } from './markup-places.js';

/** Markup is compared letter by letter, so only a deliberate change is a false alarm. A minor one often is. */
const CONFIDENCE: Record<Severity, number> = { critical: 0.95, major: 0.95, minor: 0.3 };
/** A translation that lost more than this has lost its structure, and no place in it is certain. */
const MOST_RESTORED = 12;

/** A program fails without its tags and placeholders. A reader makes do without the rest. */
function severityOf({ family, text }: MarkupItem): Severity {
  if (family === 'emoji' || (family === 'tag' && isOptional(text)) || text === '*' || text === '_') return 'minor';
  return ['emphasis', 'link', 'code', 'mention'].includes(family) ? 'major' : 'critical';
}

function issueOf(kind: Issue['kind'], item: MarkupItem, severity: Severity, splice?: Splice): Issue {
  return {
    kind,
    ...spanOnly(item),
    severity,
    confidence: CONFIDENCE[severity],
    suggestions: [splice?.text.trim() ?? item.text],
    ruleEdit: splice && { splices: [splice], origin: 'markup', proof: 'markup' },
  };
}

/** Two altered halves of a pair are one issue, and one edit that holds the words between them. */
function alterationIssues({ target: { text } }: AlignedSegment, altered: readonly MarkupAlteration[]): Issue[] {
  const bySource = new Map(altered.map((alteration) => [alteration.source, alteration]));
  return altered.flatMap(({ source, target, change }) => {
    const other = source.partner && bySource.get(source.partner);
    const [open, close] = source.role === 'opens' ? [target, other?.target] : [other?.target, target];
    const isPair = other && open && close && open.end <= close.start;
    if (isPair && source.role === 'closes') return [];
    const span: Span = isPair ? { start: open.start, end: close.end } : target;
    let repaired = source.text;
    if (isPair) repaired += text.slice(open.end, close.start) + other.source.text;
    else if (source.family === 'emphasis') {
      const mark = text.slice(span.start, span.start + source.text.length);
      repaired = mark + text.slice(span.start + mark.length, span.end - mark.length).trim() + mark;
    }
    const isProved =
      change === 'damaged' &&
      altered.length <= LIMITS.markupRepairs &&
      (!other || (isPair && other.change === 'damaged'));
    const severity = change === 'localised' ? 'minor' : severityOf(source);
    return {
      ...issueOf('markup', source, severity, isProved ? { ...span, text: repaired } : undefined),
      target: span,
      suggestions: [repaired],
    };
  });
}

/** Whether an item may come more or fewer times than in the source, as a name does that a pronoun stands for. */
const mayRepeat = (item: MarkupItem): boolean =>
  !isSequential(item) && (item.family !== 'tag' || (item.partner !== undefined && !/ id=/.test(item.text)));

/** A single # may mean "number", so only deeper headings are held to their marks. */
function headingIssues({ source, target }: AlignedSegment): Issue[] {
  const [mark] = /^#{2,6} (?=\S)/.exec(source.text) ?? [];
  if (!mark || target.text.startsWith(mark)) return [];
  const place = { start: 0, end: /^[#＃\s]*/.exec(target.text)?.[0].length ?? 0 };
  const item = itemAt({ start: 0, end: mark.length - 1 }, mark, 'emphasis');
  return [{ ...issueOf('markup', item, 'major', { ...place, text: mark }), target: place, suggestions: [mark] }];
}

export function checkMarkup(aligned: AlignedSegment): Issue[] {
  const { places, lost, added, altered } = compareMarkup(aligned.source, aligned.target);
  const kept = new Set([...places.keys()].map(({ key }) => key));
  const [gone, extra] = [new Set(lost), new Set(added)];
  const isSecondHalf = (item: MarkupItem, among: Set<MarkupItem>): boolean =>
    item.role === 'closes' && item.partner !== undefined && among.has(item.partner);
  const firsts = lost.filter((item) => !isSecondHalf(item, gone));
  const strangers = new Set(added.map(({ family }) => family));

  const losses = firsts.map((item): Issue => {
    const isWhole = !item.partner || gone.has(item.partner);
    const isRepeat = isWhole && kept.has(item.key);
    const mayBeMeant = (isRepeat && mayRepeat(item)) || isSetOff(aligned, item);
    // Which of two like items is the lost one cannot be told, and an unknown one may be standing in for it.
    const isClear = !isRepeat && !mayBeMeant && !strangers.has(item.family) && firsts.length <= MOST_RESTORED;
    const splice = isClear ? restore(aligned, item, places) : undefined;
    const kind = ['emphasis', 'link', 'code', 'emoji'].includes(item.family) ? 'markup' : 'omission';
    const issue = issueOf(kind, item, mayBeMeant ? 'minor' : severityOf(item), splice);
    // Translators leave an emoji out on purpose too, so it is only suggested.
    if (splice && item.family === 'emoji') return { ...issue, at: splice.start, ruleEdit: undefined };
    if (splice)
      return splice.end > splice.start ? { ...issue, target: spanOnly(splice) } : { ...issue, at: splice.start };
    // Half of a pair must not be offered.
    return item.partner && isWhole ? { ...issue, suggestions: [] } : issue;
  });
  const additions = added
    .filter((item) => !isSecondHalf(item, extra))
    .map((item): Issue => {
      const isWhole = item.partner !== undefined && extra.has(item.partner);
      const isHarmless =
        severityOf(item) !== 'critical' ||
        (isWhole && isStyle(item.text)) ||
        (kept.has(item.key) && mayRepeat(item) && (isWhole || !item.partner));
      const severity = isHarmless ? 'minor' : 'major';
      return { ...additionOf(aligned, item, CONFIDENCE[severity]), severity };
    });
  return [...alterationIssues(aligned, altered), ...headingIssues(aligned), ...losses, ...additions];
}
