import { expect, it } from 'vitest';
import type { Tag } from '../../../../shared/language/language.js';
import { toolsFor } from './marked.js';

it.each<[string, string, Tag, string[]]>([
  ['en', 'city', 'NOUN', ['cities']],
  ['en', 'children', 'NOUN', ['child']],
  ['en', 'tax office', 'NOUN', ['tax offices']],
  ['en', 'head of state', 'NOUN', ['heads of state']],
  ['en', 'information', 'NOUN', []],
  ['en', 'news', 'NOUN', []],
  ['en', 'good', 'ADJ', []],
  ['en', 'stop', 'VERB', ['stopped', 'stopping', 'stops']],
  ['en', 'took off', 'VERB', ['take off', 'taken off', 'takes off', 'taking off']],
  ['fr', 'journal', 'NOUN', ['journaux']],
  ['fr', 'prix', 'NOUN', []],
  ['fr', 'heureux', 'ADJ', ['heureuse', 'heureuses']],
  ['fr', 'jeune', 'ADJ', ['jeunes']],
  ['de', 'dunkel', 'ADJ', ['dunkle', 'dunklem', 'dunklen', 'dunkler', 'dunkles']],
  ['de', 'Regierung', 'NOUN', ['Regierungen']],
  ['ar', 'جديد', 'ADJ', ['الجديد', 'الجديدة', 'جديدة']],
  ['zh', '发票', 'NOUN', []],
])('%s: %s', async (code, text, tag, others) => {
  const [first, ...rest] = (await toolsFor(code)).realiser.forms(text, tag);
  expect([first, rest.sort()]).toEqual([text, others]);
});
