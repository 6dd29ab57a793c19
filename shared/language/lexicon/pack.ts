import { StringTable } from '../../base/models/string-table.js';
import { append } from '../../base/text/groups.js';
import { TAGS } from '../language.js';
import { type LexiconDraft, reversedLink, type SideDraft, type StemLink, stemsOf } from './draft.js';
import type { LexiconTranslation } from './lexicon.js';
import { type LexiconData, ORIGINS, RecordWriter, type SideData } from './records.js';

export function encodeLexicon({ source, target, links }: LexiconDraft): LexiconData {
  const [sourceStems, targetStems] = [stemsByFrequency(source), stemsByFrequency(target)];
  return {
    source: encodeSide(source, links, sourceStems, targetStems),
    target: encodeSide(target, links.map(reversedLink), targetStems, sourceStems),
  };
}

interface Stems {
  list: string[];
  ids: Map<string, number>;
}

function stemsByFrequency(side: SideDraft): Stems {
  const list = [...side.stems].sort(([, a], [, b]) => b.count - a.count).map(([stem]) => stem);
  return { list, ids: new Map(list.map((stem, id) => [stem, id])) };
}

function idOf(stems: Stems, stem: string): number {
  const id = stems.ids.get(stem);
  if (id === undefined) throw new Error(`The lexicon draft does not list the stem "${stem}".`);
  return id;
}

function encodeSide(side: SideDraft, links: StemLink[], own: Stems, other: Stems): SideData {
  const linksOf = new Map<string, StemLink[]>();
  for (const link of links) append(linksOf, link.source, link);
  const phrasesOf = new Map<number, [number[], LexiconTranslation[]][]>();
  for (const [key, translations] of side.phrases) {
    const ids = stemsOf(key).map((stem) => idOf(own, stem));
    append(phrasesOf, Math.max(...ids), [ids, translations]);
  }

  const writer = new RecordWriter();
  const offsets = new Uint32Array(own.list.length + 1);
  own.list.forEach((stem, id) => {
    const { count = 0, linkRate = 0 } = side.stems.get(stem) ?? {};
    writer.byte(Math.round(linkRate * 255));
    writer.number(Math.round(count));
    writer.block(() => writeLinks(writer, linksOf.get(stem) ?? [], other));
    for (const [ids, translations] of phrasesOf.get(id) ?? []) writePhrase(writer, ids, translations);
    offsets[id + 1] = writer.length;
  });
  return { stems: StringTable.of(own.list).data, offsets, records: writer.bytes };
}

function writeLinks(writer: RecordWriter, links: StemLink[], targets: Stems): void {
  for (const { target, forward, backward, listed } of links.sort((a, b) => b.forward - a.forward)) {
    writer.number(idOf(targets, target) * 2 + Number(listed));
    writer.probability(forward);
    writer.probability(backward);
  }
}

function writePhrase(writer: RecordWriter, ids: number[], translations: LexiconTranslation[]): void {
  writer.number(ids.length);
  if (ids.length > 1) for (const id of ids) writer.number(id);
  writer.block(() => {
    for (const { text, origin, forward, backward, count, tag } of translations.toSorted(
      (a, b) => b.forward - a.forward,
    )) {
      writer.byte(ORIGINS.indexOf(origin) + ORIGINS.length * (tag ? TAGS.indexOf(tag) + 1 : 0));
      writer.probability(forward);
      writer.probability(backward);
      writer.number(Math.round(count));
      writer.text(text);
    }
  });
}
