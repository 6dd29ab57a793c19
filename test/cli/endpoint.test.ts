import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { remoteEditor } from '../../cli/aws/remote-editor.js';
import { INVOICE, jsonLines } from '../functions/segments.js';
import { loopback } from '../shared/loopback.js';
import { MAIN, project } from './project.js';
import { serve, timerTrigger } from './serve/serve.js';

it('gives up on a server that hangs, before its headers or in its body', async () => {
  const trigger = timerTrigger();
  const { url, heard } = await loopback((response, _, count) => {
    if (count % 2) response.write('{"results":');
    setTimeout(() => trigger(40_000), 50);
  });
  const editor = await remoteEditor(url, new Command());
  await expect(editor.editBatch([INVOICE])).rejects.toThrow(`Cannot reach ${url}: It timed out.`);
  expect(heard).toHaveLength(7);
});

it('reports a run of shifted rows as local editing does', async () => {
  const pairs = [
    ['Der Zug kam heute sehr spät am Bahnhof an.', 'The train arrived at the station very late today.'],
    ['Das Museum öffnet morgen eine neue Ausstellung.', 'The museum opens a new exhibition tomorrow.'],
    ['Die Kinder spielen mit dem Hund im Garten.', 'The children play with the dog in the garden.'],
    ['Die Regierung will die Steuern im Herbst senken.', 'The government wants to cut taxes in the autumn.'],
    ['Meine Mutter kauft jeden Tag frisches Brot.', 'My mother buys fresh bread every day.'],
  ];
  const rows = pairs.map(([source], at) => ({ source, mt: pairs[at && at + 1]?.[1] ?? 'It is raining in the north.' }));
  const { folder, lacuna } = project({ 'rows.jsonl': jsonLines(rows) });
  const command = 'edit rows.jsonl --from de --to en';
  const local = lacuna(command);
  const { url } = await serve();
  const remote = await promisify(execFile)(process.execPath, [MAIN, ...command.split(' '), '--endpoint', url], {
    cwd: folder,
  });
  expect(remote.stderr).toContain('are shifted');
  expect(remote.stdout).toBe(local.stdout);
});
