import { expect, it, vi } from 'vitest';
import { openModel } from '../../../shared/base/models/model.js';
import { createCheckedTranslator } from '../../../shared/index.js';

const options = { model: await openModel(), from: 'German', to: 'en-GB' };
const SOURCE = 'Das Museum öffnet morgen. Die Kinder spielen im Garten.';
const [FIRST, SECOND] = ['The museum opens tomorrow.', 'The children play in the garden.'];
const WHOLE = `${FIRST} ${SECOND}`;

function engine(...answers: (string | Error)[]) {
  return vi.fn(async (_: { text: string }) => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    return answer instanceof Error ? Promise.reject(answer) : (answer as string);
  });
}

it('calls a good engine once, and never the fallback', async () => {
  const [translate, fallback] = [engine(WHOLE), engine('')];
  const result = await createCheckedTranslator(translate, { ...options, fallback })(SOURCE);
  expect(result).toMatchObject({ output: WHOLE, verdict: 'ok', translatedBy: 'translate' });
  expect([translate.mock.calls, fallback.mock.calls]).toEqual([
    [[{ text: SOURCE, from: 'de', to: 'en-GB' }, undefined]],
    [],
  ]);
});

it('asks again for the missing sentence alone', async () => {
  const translate = engine(FIRST, SECOND);
  const result = await createCheckedTranslator(translate, options)({ id: 7, source: SOURCE });
  expect(result).toMatchObject({ id: 7, mt: FIRST, output: WHOLE, verdict: 'edited' });
  expect(translate.mock.calls[1][0].text).toBe('Die Kinder spielen im Garten.');
});

it.each([SOURCE, FIRST, new Error('down')])('falls back from %s', async (answer) => {
  const translate = createCheckedTranslator(engine(answer), { ...options, fallback: engine(WHOLE) });
  expect(await translate(SOURCE)).toMatchObject({ output: WHOLE, translatedBy: 'fallback' });
});

it.each(['', new Error('down')])('keeps the first translation when the fallback gives %j', async (answer) => {
  const translate = createCheckedTranslator(engine(FIRST), { ...options, fallback: engine(answer) });
  expect(await translate(SOURCE)).toMatchObject({ output: FIRST, verdict: 'review', translatedBy: 'translate' });
});

it("passes on the engine's error where there is no fallback, and refuses a wrong option", async () => {
  await expect(createCheckedTranslator(engine(new Error('down')), options)(SOURCE)).rejects.toThrow('down');
  expect(() => createCheckedTranslator(engine(''), { mod: 'suggest' } as object)).toThrow('mode');
});
