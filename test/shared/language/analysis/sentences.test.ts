import { expect, it } from 'vitest';
import { analyse } from './load.js';

it.each([
  ['en', ['Dr. Lee met J. K. Rowling.', 'It cost $1.50.', 'See No. 5 and Fig. 2.']],
  ['en', ['"Go away!" she said.', '"Why?"', 'He left...', 'Fine.', '(See above.)', 'Good.']],
  ['en', ['The U.S. Army left at 5 p.m.', 'They chose plan B.', 'It failed.']],
  ['en', ['It ended.', 'Then came file.txt and Node.Js.'], ''],
  ['en', ['mr. smith left .', 'it grew 3 . 6 % !', 'why ?']],
  ['en', ['1. Open it.', '<b>Shut it.</b>', 'Go.']],
  ['fr', ['M. Le Drian part.', '« Oui. »', 'Il revient.']],
  ['de', ['Am 3. Oktober kam z. B. Dr. Müller.', 'Er wurde 18.', 'Dann sagte er: „Gut.“', 'Ende.']],
  ['zh', ['他说：“我不知道。”', '然后走了！', '“真的？”'], ''],
  ['ar', ['ما هذا؟', 'جاء د. أحمد.', 'ثم ذهب.']],
  ['hi', ['यह एक किताब है।', 'वह अच्छा है।']],
])('%s: %j', async (code, expected, space = ' ') => {
  const { text, tokens, sentences } = await analyse(code, expected.join(space));
  expect(sentences.map(({ from, to }) => text.slice(tokens[from].start, tokens[to - 1].end))).toEqual(expected);
});
