// Reads a file and writes it back with an edit in every tenth row, with no editor to hide the format's own cost.
import { devNull } from 'node:os';
import type { Edit } from '../../shared/base/contract.js';
import { writeAtomically } from '../../shared/base/io/atomic.js';
import { fileInput, openDocument, writeDocument } from '../../shared/formats/open.js';

const edits: Edit[] = [{ kind: 'insert', start: 0, end: 0, text: 'So ', confidence: 1, origin: 'bench' }];
const [path] = process.argv.slice(2);
const document = await openDocument(fileInput(path), { from: 'de', to: 'en', sourceOptional: path.endsWith('.txt') });
await writeAtomically(
  devNull,
  writeDocument(document, ({ index, skip, refuse }) => (index % 10 || skip || refuse?.(edits) ? undefined : { edits })),
);
