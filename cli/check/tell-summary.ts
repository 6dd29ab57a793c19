import { groupBy } from '../../shared/base/text/groups.js';
import { type Summary, summaryTable } from '../../shared/tools/check/summary.js';
import type { FoundFile } from '../find-files.js';
import { tell } from '../terminal.js';

const SHOWN = 20;

function tellSome(title: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const rest = lines.length > SHOWN ? [`and ${lines.length - SHOWN} more, which --json lists`] : [];
  tell([title, ...lines.slice(0, SHOWN), ...rest].join('\n  '));
}

/** Says which sources were found, and for which languages. */
export function tellPairs(files: readonly FoundFile[]): void {
  const lines = [...groupBy(files, ({ source }) => source)].flatMap(([source, translations]) =>
    source ? `${source} with ${translations.map(({ to, path }) => to ?? path).join(', ')}` : [],
  );
  tellSome('Paired:', lines);
}

export function tellSummary({ files, languages }: Summary): void {
  const lacking = files
    .filter(({ missing, empty }) => missing + empty > 0)
    .map(
      ({ file, language, missing, empty }) =>
        `${file}${language && ` (${language})`}: ${missing} missing, ${empty} empty`,
    );
  tellSome('Not translated:', lacking);
  if (files.length > 1) tell(summaryTable(languages));
}
