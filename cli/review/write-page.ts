import { LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { openModel } from '../../shared/base/models/model.js';
import { formatOptionsSchema } from '../../shared/formats/document.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { asReviewed } from '../../shared/tools/review/as-reviewed.js';
import { renderPage } from '../../shared/tools/review/html.js';
import type { ReviewDocument, ReviewSegment } from '../../shared/tools/review/review.js';
import { reviewSegments } from '../../shared/tools/review/segments.js';
import { type EditorFlags, editorOptionsOf } from '../editor-options.js';
import type { FoundFile } from '../find-files.js';
import type { InputFlags } from '../input-options.js';
import { writeOutput } from '../output.js';
import { runFiles } from '../run-files.js';
import { counted, tell } from '../terminal.js';
import { checksumsOf, type Scope } from './reviewed-file.js';

/** A document is aligned by its languages, so `apply` must read it with the same. */
const languagesOf = ({ source, from, to }: FoundFile, flags: InputFlags): Pick<InputFlags, 'from' | 'to'> =>
  source ? { from: from ?? flags.from, to: to ?? flags.to } : {};

export async function writeReviewPage(
  files: FoundFile[],
  scope: Scope,
  flags: InputFlags & EditorFlags,
  output: string,
): Promise<void> {
  // Standard input is refused before it is read.
  if (files.length === 1) await checksumsOf(files[0]);
  const model = await openModel(flags.model);
  const options = { ...(await editorOptionsOf({ ...flags, mode: 'suggest' })), model };
  const documents: ReviewDocument[] = [];
  let characters = 0;
  const tally = await runFiles(files, {
    editor: createEditor(options),
    flags,
    prepare: asReviewed,
    async consume(edited, found, { format }) {
      const file = {
        name: scope.nameOf(found.path),
        source: found.source && scope.nameOf(found.source),
        ...(await checksumsOf(found)),
        options: formatOptionsSchema.parse({ ...flags, format, ...languagesOf(found, flags) }),
      };
      const segments: ReviewSegment[] = [];
      let size = 0;
      for await (const segment of reviewSegments(edited, options)) {
        size += JSON.stringify(segment).length;
        if (characters + size > LIMITS.reviewCharacters)
          throw new LimitError(
            `${found.path} takes the page past its limit of ${LIMITS.reviewCharacters} characters. Review less at a time.`,
          );
        segments.push(segment);
      }
      characters += size;
      documents.push({ file, segments });
    },
  });
  if (documents.length > 0)
    await writeOutput(output, await renderPage({ view: 'review', review: { title: scope.title, documents } }));
  process.exitCode = tally.finish();
  if (documents.length === 0) return;
  const findings = documents.flatMap(({ segments }) => segments).reduce((sum, { items }) => sum + items.length, 0);
  tell(`${counted(findings, 'finding')} to decide. Open ${output === '-' ? 'the page' : output} in a browser.`);
  if (scope.folder) tell(`Then: lacuna apply ${scope.folder} ${scope.title}.decisions.json --in-place`);
}
