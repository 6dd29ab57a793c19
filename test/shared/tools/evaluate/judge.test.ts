import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import type { Edit, Finding, Result } from '../../../../shared/base/contract.js';
import { drawCurves } from '../../../../shared/tools/evaluate/chart.js';
import { type JudgedRow, judge } from '../../../../shared/tools/evaluate/judge.js';
import type { EvaluationRow } from '../../../../shared/tools/evaluate/rows.js';
import { english } from '../../steps/insert/placements.js';

const segment = { source: 'Envoyez le contrat et la facture', mt: 'Send the contract' };

function trial(row: Partial<EvaluationRow>, result: Partial<Result>): JudgedRow {
  return {
    row: { ...segment, sourceLang: 'fr', targetLang: 'en', references: [], ...row },
    result: { ...segment, output: '', verdict: 'ok', risk: 0.5, signature: '', findings: [], edits: [], ...result },
    language: english,
  };
}

function omission(start: number, end: number, ...suggestions: string[]): Finding {
  return { kind: 'omission', start, end, text: '', severity: 'major', confidence: 0.8, suggestions };
}

const ending = (text: string): Edit => ({ kind: 'insert', start: 17, end: 17, text, confidence: 0.7, origin: 'names' });
const span = (start: number, end: number) => ({ start, end });
const references = ['Send the contract and the invoices'];

it.each<[string, Partial<EvaluationRow>, Finding[], [count: number, right: number, missed: number]]>([
  ['on a labelled span', { hasOmission: true, omissions: [span(22, 32)] }, [omission(25, 32)], [1, 1, 0]],
  ['beside a labelled span', { hasOmission: true, omissions: [span(22, 32)] }, [omission(0, 7)], [1, 0, 1]],
  ['missed, that two raters marked', { hasOmission: true, omissions: [span(22, 32), span(25, 32)] }, [], [0, 0, 1]],
  ['in a row labelled without spans', { hasOmission: true }, [omission(0, 7)], [1, 1, 0]],
  ['in a row labelled whole', { hasOmission: false, references }, [omission(25, 32, 'invoice')], [1, 0, 0]],
  ['that the reference has', { references }, [omission(25, 32, 'goat', 'invoice')], [1, 1, 0]],
  ['that the translation has too', { references }, [omission(11, 18, 'contract')], [1, 0, 0]],
  ['with nothing to look for', { references }, [omission(25, 32)], [0, 0, 0]],
])('judges a finding %s', (_, row, findings, expected) => {
  const { count, right, missed } = judge([trial(row, { findings })]).findings;
  expect([count, right, missed]).toEqual(expected);
});

it('recalls a labelled omission once, however many findings meet it', () => {
  const row = { hasOmission: true, omissions: [span(0, 7), span(19, 32)] };
  const { points } = judge([trial(row, { findings: [omission(19, 21), omission(25, 32)] })]).findings;
  expect(points).toEqual([{ threshold: 0.8, precision: 1, recall: 0.5 }]);
});

it('judges each edit alone', () => {
  const { edits } = judge([trial({ references }, { edits: [ending(' and the invoice'), ending(' by pyx')] })]);
  expect(edits).toMatchObject({ count: 2, right: 1 });
});

it.each([
  ['Send the contract, invoice, receipt and passport', 1],
  ['Forward the signed agreement', 0],
])('takes a reference such as "%s" for %i omissions', (reference, right) => {
  expect(judge([trial({ references: [reference] }, {})]).risk).toMatchObject({ count: 1, right });
});

it.each([
  ['cases', [trial({ references }, { findings: [omission(25, 32, 'invoice')], edits: [ending(' and invoice')] })]],
  ['no cases', []],
])('draws well-formed SVG for %s', (_, trials) => {
  const svg = drawCurves(judge(trials));
  const parser = new SaxesParser();
  const tags: string[] = [];
  parser.on('opentag', ({ name }) => tags.push(name));
  parser.write(svg).close();
  expect(tags.filter((name) => name === 'polyline')).toHaveLength(6);
  expect(svg).not.toMatch(/NaN|undefined/);
});
