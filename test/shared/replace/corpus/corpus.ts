import { EntriesWriter, type Entry } from '../../../../shared/replace/corpus/entries.js';
import { corpusOf } from '../../../../shared/replace/corpus/open.js';

export function entriesOf(lines: readonly (string | Partial<Entry>)[]) {
  const writer = new EntriesWriter();
  lines.forEach((line, at) => {
    writer.add({ text: '', origin: 'memory', position: at + 1, ...(typeof line === 'string' ? { text: line } : line) });
  });
  return writer.finish();
}

export const corpus = (...lines: (string | Partial<Entry>)[]) => corpusOf(entriesOf(lines), 'memory');
