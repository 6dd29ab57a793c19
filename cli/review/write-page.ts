import { basename } from 'node:path';
import { InputError, LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { openModel } from '../../shared/base/models/model.js';
import { formatOptionsSchema } from '../../shared/formats/document.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { renderPage } from '../../shared/tools/review/html.js';
import type { ReviewSegment } from '../../shared/tools/review/review.js';
import { reviewSegment } from '../../shared/tools/review/segments.js';
import { type EditorFlags, editorOptionsOf } from '../editor-options.js';
import type { FoundFile } from '../find-files.js';
import type { InputFlags } from '../input-options.js';
import { writeOutput } from '../output.js';
import { runFiles } from '../run-files.js';
import { counted, tell } from '../terminal.js';
import { checksumsOf } from './reviewed-file.js';

export async function writeReviewPage(
  files: FoundFile[],
  flags: InputFlags & EditorFlags,
  output: string,
): Promise<void> {
  if (files.length > 1)
    throw new InputError(`A page reviews one file, and this is ${files.length}. Make a page for each.`);
  const checksums = await checksumsOf(files[0]);
  const model = await openModel(flags.model);
  const options = { ...(await editorOptionsOf({ ...flags, mode: 'suggest' })), model };
  const segments: ReviewSegment[] = [];
  let characters = 0;
  const tally = await runFiles(files, {
    editor: createEditor(options),
    flags,
    async consume(edited, { path }, { format }) {
      for await (const { block, outcomes } of edited) {
        for (const [at, unit] of block.units.entries()) {
          const segment = await reviewSegment(unit, outcomes[at], options);
          characters += JSON.stringify(segment).length;
          if (characters > LIMITS.reviewCharacters)
            throw new LimitError(
              `${path} is past the limit of one page, ${LIMITS.reviewCharacters} characters. Split it.`,
            );
          segments.push(segment);
        }
      }
      const file = { name: basename(path), ...checksums, options: formatOptionsSchema.parse({ ...flags, format }) };
      await writeOutput(output, await renderPage({ view: 'review', review: { file, segments } }));
    },
  });
  process.exitCode = tally.finish();
  const findings = segments.reduce((sum, { items }) => sum + items.length, 0);
  tell(`${counted(findings, 'finding')} to decide. Open ${output === '-' ? 'the page' : output} in a browser.`);
}
