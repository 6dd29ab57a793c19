// How often a weak engine's output is repaired when one other engine's is given as `alternatives`.
// Usage: node dist/bench/alternatives.js
import { readSet } from '../models/recipe/sets.js';
import { isFailure } from '../shared/base/contract.js';
import { bare } from '../shared/base/text/normalise.js';
import { createEditor } from '../shared/pipeline/create-editor.js';
import { markdownTable, percent } from '../shared/tools/evaluate/markdown.js';
import { bareChrf } from '../shared/tools/metrics/chrf.js';

const all = await readSet('wmt17-zh-en', 'check');
const systems = [...new Set(all.map(({ system }) => system))]
  .map((system) => {
    const rows = all.filter((row) => row.system === system);
    return {
      system,
      rows,
      chrf: rows.reduce((sum, { mt, references }) => sum + bareChrf(mt, references), 0) / rows.length,
    };
  })
  .sort((a, b) => b.chrf - a.chrf);
const [best] = systems;
const editor = createEditor();
const table: string[][] = [];

for (const { system, rows } of systems.slice(-2)) {
  const others = new Map(best.rows.map(({ source, mt }) => [source, mt]));
  const outcomes = await editor.editBatch(
    rows.map((row) => ({ ...row, alternatives: [others.get(row.source) ?? []].flat() })),
  );
  const edited = outcomes.flatMap((result, k) =>
    isFailure(result) || result.output === result.mt ? [] : { ...rows[k], output: result.output },
  );
  const better = edited.filter(({ mt, output, references }) => bareChrf(output, references) > bareChrf(mt, references));
  const swapped = edited.filter(({ source, output }) => bare(output) === bare(others.get(source) ?? ''));
  table.push([
    system,
    best.system,
    `${rows.length}`,
    percent(edited.length / rows.length),
    percent(better.length / edited.length),
    `${swapped.length}`,
  ]);
}

console.log(markdownTable(['Engine', 'Alternative', 'Rows', 'Repaired', 'Better by chrF', 'Swapped whole'], table, 2));
