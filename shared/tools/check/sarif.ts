import type { Log, Result } from 'sarif';
import type { Severity } from '../../base/contract.js';
import { VERSION } from '../../base/version.js';
import type { Annotation } from './annotations.js';

const LEVELS: Record<Severity, Result.level> = { minor: 'note', major: 'warning', critical: 'error' };

const RULES: Record<string, string> = {
  omission: 'The translation lacks something that the source says',
  addition: 'The translation says something that the source does not',
  number: 'A number differs from the source',
  name: 'A name differs from the source',
  negation: 'A negation was lost or added',
  markup: 'A placeholder, tag or link was lost or changed',
  term: 'A glossary term is not used',
  untranslated: 'Text was left in the source language',
  plural: 'A plural lacks a form that the language needs',
  structure: 'Blocks were merged or split',
  retranslate: 'The segment must be translated again',
};

/** In a message, brackets make a link and braces an argument (sections 3.11.5 and 3.11.6). */
const plain = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');

const resultOf = ({ path, start, end, kind, severity, message, fingerprint }: Annotation): Result => ({
  ruleId: kind,
  level: LEVELS[severity],
  message: { text: plain(message) },
  locations: [
    {
      physicalLocation: {
        artifactLocation: { uri: path.split('/').map(encodeURIComponent).join('/') },
        region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
      },
    },
  ],
  partialFingerprints: { 'lacuna/v1': fingerprint },
});

/** A SARIF 2.1.0 log. `errors` are what kept a file or a row from being checked. */
export const sarifOf = (annotations: readonly Annotation[], errors: readonly string[]): object =>
  ({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: 'Lacuna',
            version: VERSION,
            rules: [...new Set(annotations.map(({ kind }) => kind))]
              .sort()
              .map((id) => ({ id, shortDescription: { text: RULES[id] ?? `A finding of the kind ${id}` } })),
          },
        },
        columnKind: 'utf16CodeUnits',
        invocations: [
          {
            executionSuccessful: errors.length === 0,
            toolExecutionNotifications: errors.map((text) => ({ level: 'error', message: { text: plain(text) } })),
          },
        ],
        results: annotations.map(resultOf),
      },
    ],
  }) satisfies Log;
