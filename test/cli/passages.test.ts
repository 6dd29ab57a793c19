import { expect, it } from 'vitest';
import { INVOICE } from '../functions/segments.js';
import { project } from './project.js';

it('highlights words where they stand in a message with plurals', () => {
  const row = { source: '{n, plural, other {# 张发票}}', mt: '{n, plural, one {One invoice} other {# invoices}}' };
  const { highlights } = JSON.parse(
    project({}).lacuna('passages --from zh --to en -q invoice', JSON.stringify(row)).stdout,
  );
  expect(highlights.map(({ output }) => row.mt.slice(output.start, output.end))).toEqual(['invoice', 'invoices']);
});

it('gives terms, then highlights, and keeps neither from an earlier run', () => {
  const { lacuna } = project({});
  const indexed = lacuna('passages', JSON.stringify({ ...INVOICE, note: 'mine' })).stdout;
  expect(JSON.parse(indexed)).toMatchObject({
    signature: expect.stringContaining('|safe|'),
    terms: expect.any(Array),
  });
  const first = lacuna('passages --question invoice', indexed).stdout;
  const second = JSON.parse(lacuna('passages --question contract', first).stdout);
  expect(second).toMatchObject({ note: 'mine', highlights: [{ word: 'contract' }] });
  expect(second).not.toHaveProperty('terms');
});
