import type { Finding } from '../../base/contract.js';
import { groupBy } from '../../base/text/groups.js';
import { languageOfMarker } from '../language-markers.js';
import { wholeFinding } from '../paired/units.js';
import type { DocumentBlock, Link } from './blocks.js';

/** An address less what a translator may rightly change: a language in its host or path, a query and a fragment. */
const neutral = (address: string): string =>
  address
    .toLowerCase()
    .replace(/^https?:\/\/(?:www\.)?|[?#].*/g, '')
    .split(/[/.]/)
    .filter((part) => part && !languageOfMarker(part))
    .join('/');

const isAbsolute = ({ address }: Link): boolean => /^https?:\/\//i.test(address);
const hostOf = ({ address }: Link): string => neutral(address.split('/', 3).join('/'));

/** Links that were lost, and those that now lead to another site. Any other change is taken to be a localisation. */
export function linkFindings(source: DocumentBlock, target: DocumentBlock): Finding[] {
  const unpaired = [...(target.links ?? [])];
  const unmatched = (links: readonly Link[], keyOf: (link: Link) => string): Link[] =>
    links.filter((link) => {
      const at = unpaired.findIndex((other) => keyOf(other) === keyOf(link));
      return at < 0 || unpaired.splice(at, 1).length === 0;
    });
  const exact = unmatched(source.links ?? [], ({ address }) => neutral(address));
  const left = unmatched(exact, (link) => (isAbsolute(link) ? hostOf(link) : ''));
  return left
    .filter((link) => unpaired.length === 0 || isAbsolute(link))
    .map((link) => {
      const pieces = source.value.pieces.filter(({ from, to }) => from < link.end && link.start < to);
      const [start, end] = [pieces[0]?.start ?? 0, pieces.at(-1)?.end ?? 0];
      const whole = wholeFinding('markup', unpaired.length > 0 ? 'minor' : 'major', { source: source.text, mt: '' });
      return { ...whole, start, end, text: source.text.slice(start, end), at: undefined, link: link.address };
    });
}

/** The labels of links that each side has once, and so are surely the same. */
export function pairedLabels(source: DocumentBlock, target: DocumentBlock): [DocumentBlock, DocumentBlock][] {
  const [sources, targets] = [source, target].map(({ links = [] }) =>
    groupBy(
      links.flatMap(({ address, labels = [] }) => labels.map((label) => ({ address, label }))),
      ({ address, label }) => `${label.kind} ${neutral(address)}`,
    ),
  );
  return [...sources].flatMap(([key, own]) => {
    const others = targets.get(key);
    return own.length === 1 && others?.length === 1 ? [[own[0].label, others[0].label]] : [];
  });
}
