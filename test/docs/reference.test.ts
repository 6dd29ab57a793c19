// The reference pages against the code that they describe.
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { createProgram } from '../../cli/program.js';
import { stackOptionsSchema } from '../../infra/options.js';
import { FINDING_KINDS, resultSchema, segmentSchema, settingsSchema } from '../../shared/base/contract.js';
import { LIMITS } from '../../shared/base/limits.js';
import { FORMAT_NAMES } from '../../shared/formats/formats.js';
import { PAGES, read } from './pages.js';

const lacking = (page: string, names: readonly string[]): string[] =>
  names.filter((name) => !read(`docs/${page}`).includes(`\`${name}\``));

test('the library page has every setting, field and kind of finding', () => {
  const { findings, edits } = resultSchema.shape;
  const schemas = [settingsSchema, segmentSchema, resultSchema, findings.element, edits.element];
  expect(lacking('library.md', [...schemas.flatMap(({ shape }) => Object.keys(shape)), ...FINDING_KINDS])).toEqual([]);
});

test('every option of the stack is listed', () => {
  expect(lacking('deployment.md', Object.keys(stackOptionsSchema.shape))).toEqual([]);
});

test('the limits page has every limit, with its value', () => {
  const rows = read('docs/limits.md').matchAll(/^\| `(\w+)` +\| +([\d,]+)( MB)?/gm);
  const shown = Array.from(rows, ([, name, value, unit]) => [
    name,
    Number(value.replaceAll(',', '')) * (unit ? 1e6 : 1),
  ]);
  expect(Object.fromEntries(shown)).toEqual(LIMITS);
});

test('every format is named', () => {
  const manual = PAGES.map(({ text }) => text).join('\n');
  expect(FORMAT_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('every option of the command is in the manual, and every option in a table is one of them', async () => {
  const flagsOf = ({ options, commands }: Command): string[] => [
    ...options.flatMap(({ long }) => long ?? []),
    ...commands.flatMap(flagsOf),
  ];
  const real = new Set((await createProgram()).commands.flatMap(flagsOf));
  const flagsIn = (text: string): string[] => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
  const manual = PAGES.map(({ text }) => text).join('\n');
  const named = new Set(flagsIn(manual));
  expect([...real].filter((flag) => !named.has(flag))).toEqual([]);
  const firstCells = manual.match(/^\| `-[^|]*/gm) ?? [];
  expect(firstCells.flatMap(flagsIn).filter((flag) => !real.has(flag))).toEqual([]);
});
