// node dist/bench/project/alarms.js --data FOLDER locales|documents [--no-encoder]
// Prints the share of translated segments with a major or critical finding. Every result that is not ok goes to
// standard error as JSON Lines, to be read.

import { ARGUMENTS } from '../../models/recipe/arguments.js';
import { isFailure } from '../../shared/base/contract.js';
import { createEditor } from '../../shared/pipeline/create-editor.js';
import { problemsOf } from '../../shared/tools/check/problems.js';
import { editDocument } from '../../shared/tools/edit-document.js';
import { open, pairsIn } from './files.js';

const [kind] = ARGUMENTS;
const editor = createEditor({ encoder: process.argv.includes('--no-encoder') ? false : undefined });
const counts = { translated: 0, alarmed: 0, flagged: 0, edited: 0, failed: 0 };

for (const pair of await pairsIn(kind === 'documents' ? kind : 'locales')) {
  for await (const { block, outcomes } of editDocument(await open(pair), editor)) {
    for (const [at, result] of outcomes.entries()) {
      if (!result) continue;
      counts.translated++;
      if (isFailure(result)) counts.failed++;
      if (isFailure(result) || result.verdict === 'ok') continue;
      counts.flagged++;
      if (problemsOf(result).some(({ severity }) => severity !== 'minor')) counts.alarmed++;
      if (result.output !== result.mt) counts.edited++;
      console.error(JSON.stringify({ file: pair.within, line: block.units[at].line, ...result }));
    }
  }
}
console.log({ ...counts, share: counts.alarmed / counts.translated });
