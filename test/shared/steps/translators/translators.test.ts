import type { ServerResponse } from 'node:http';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { amazonTranslator } from '../../../../client/amazon-translator.js';
import { memoryCache } from '../../../../shared/base/cache.js';
import { asker } from '../../../../shared/steps/translators/ask.js';
import { chatTranslator } from '../../../../shared/steps/translators/chat.js';
import { loopback } from '../../loopback.js';

const REQUEST = { text: 'weil es regnet', from: 'de', to: 'zh-TW' };
const completion = (content: string, finish_reason = 'stop') =>
  JSON.stringify({ choices: [{ message: { content }, finish_reason }] });
const askChat = (url: string, options = {}) =>
  asker(chatTranslator({ url, model: 'small', retries: 0, ...options }), memoryCache())(REQUEST);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe('a chat endpoint', () => {
  it.each(['/v1', '/v1/', '/v1/chat/completions'])('is sent the span alone, with the key: %s', async (path) => {
    vi.stubEnv('LACUNA_TRANSLATOR_KEY', 'secret\n');
    const { url, heard } = await loopback((response) => response.end(completion('<think>Rain.</think>\n因為下雨')));
    expect(await askChat(url + path)).toEqual({ text: '因為下雨' });
    expect(heard).toMatchObject([{ url: '/v1/chat/completions', headers: { authorization: 'Bearer secret' } }]);
    const messages = [
      { content: expect.stringContaining('German into Chinese (Taiwan)') },
      { role: 'user', content: REQUEST.text },
    ];
    expect(JSON.parse(heard[0].body)).toMatchObject({ model: 'small', temperature: 0, messages });
  });

  it('is asked again when it is busy, or refuses the temperature', async () => {
    const { url, heard } = await loopback((response, { body }, count) => {
      if (count === 1) response.writeHead(429).end();
      else if (body.includes('temperature')) response.writeHead(400).end("Unsupported value: 'temperature'");
      else response.end(completion('因為下雨'));
    });
    expect([await askChat(url, { retries: 1 }), heard.length]).toEqual([{ text: '因為下雨' }, 3]);
  });

  it.each<[string, (response: ServerResponse) => unknown]>([
    ['HTTP 401; check LACUNA_TRANSLATOR_KEY', (response) => response.writeHead(401).end('Wrong key: secret')],
    ['HTTP 307', (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    ['HTTP 500', (response) => response.writeHead(500).end('secret')],
    ['its reply is not a chat completion', (response) => response.end('<html>secret')],
    ['its reply was cut off', (response) => response.end(completion('因為', 'length'))],
    ['its reply is empty', (response) => response.end(completion(' '))],
    ['its reply is too long', (response) => response.end(completion('雨'.repeat(30_000)))],
  ])('gives a notice without the key: %s', async (cause, answer) => {
    vi.stubEnv('LACUNA_TRANSLATOR_KEY', 'secret');
    const { url, heard } = await loopback(answer);
    expect([await askChat(url), heard.length]).toEqual([
      { notice: `The translator gave no text for a missing clause: ${cause}.` },
      1,
    ]);
  });

  it('is given up on when it is silent', async () => {
    expect((await askChat((await loopback(() => {})).url, { timeoutMs: 50 })).notice).toContain('it timed out');
  });

  it.each([
    ['localhost:8000', '', 'http or https address'],
    ['http://me:secret@127.0.0.1', '', 'user name or password'],
    ['http://127.0.0.1', 'sec\nret', 'a character that no key has'],
  ])('refuses %s with the key %j', (url, key, message) => {
    vi.stubEnv('LACUNA_TRANSLATOR_KEY', key);
    expect(() => chatTranslator({ url, model: 'small' })).toThrow(message);
  });
});

describe('Amazon Translate', () => {
  async function askAmazon(answer: (response: ServerResponse) => unknown, from = 'de-AT') {
    const { url, heard } = await loopback(answer);
    vi.stubEnv('AWS_ENDPOINT_URL', url).stubEnv('AWS_ENDPOINT_URL_TRANSLATE', url).stubEnv('AWS_REGION', 'eu-west-1');
    return { ...(await asker(await amazonTranslator(), memoryCache())({ ...REQUEST, from })), heard };
  }

  it('is sent a signed request with its own language codes', async () => {
    const { text, heard } = await askAmazon((response) => response.end('{"TranslatedText":"因為下雨"}'));
    expect([text, JSON.parse(heard[0].body)]).toEqual([
      '因為下雨',
      { Text: REQUEST.text, SourceLanguageCode: 'de', TargetLanguageCode: 'zh-TW' },
    ]);
    expect(heard[0].headers.authorization).toContain('/eu-west-1/translate/');
  });

  it('passes on why it refused', async () => {
    const refusal = '{"__type":"UnsupportedLanguagePairException","Message":"Unsupported language pair: la to zh-TW"}';
    expect((await askAmazon((response) => response.writeHead(400).end(refusal), 'la')).notice).toContain('la to zh-TW');
  });
});

describe('asking', () => {
  it('asks once for a span, four at a time, and never for one past the limit', async () => {
    let [running, most] = [0, 0];
    const translate = vi.fn(async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      return 'text';
    });
    const ask = asker({ version: '1', translate }, memoryCache());
    const answers = await Promise.all([...'aabcdefga', 'x'.repeat(3001)].map((text) => ask({ ...REQUEST, text })));
    expect([translate.mock.calls.length, most, answers[9].notice]).toEqual([
      7,
      4,
      expect.stringContaining('limit of 3000'),
    ]);
  });

  it('rests a failing service for a minute, and remembers no failure', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const translate = vi.fn().mockRejectedValue(new Error('down'));
    const ask = asker({ version: '1', translate }, memoryCache());
    for (let k = 0; k < 9; k++) expect((await ask(REQUEST)).notice).toContain('down');
    expect(translate).toHaveBeenCalledTimes(5);
    translate.mockResolvedValue('back');
    vi.setSystemTime(Date.now() + 61_000);
    expect(await ask(REQUEST)).toEqual({ text: 'back' });
  });

  it('stops for the caller who aborts, and for no other', async () => {
    const ask = asker({ version: '1', translate: async () => 'text' }, memoryCache());
    const outcomes = await Promise.allSettled([ask(REQUEST, AbortSignal.abort()), ask(REQUEST)]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });
});
