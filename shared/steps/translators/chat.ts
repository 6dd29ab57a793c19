// A translator behind OpenAI's chat completions API, which vLLM, Ollama and llama.cpp also serve.
import { EnvHttpProxyAgent } from 'undici';
import * as z from 'zod';
import { cacheKey } from '../../base/cache.js';
import { InputError } from '../../base/errors.js';
import { type HttpResponse, request, retryAfterMs } from '../../base/http/request.js';
import { messagesOf } from './prompt.js';
import { Throttled, type Translator, TranslatorError, Unanswered } from './translator.js';

const optionsSchema = z.object({
  /** What comes before `/chat/completions`. */
  url: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address, such as http://localhost:11434/v1' })
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'must not hold a user name or password'),
  model: z.string({ error: "must be the endpoint's name for its model (--translator-model)" }).min(1),
  timeoutMs: z.int().positive().default(30_000),
  retries: z.int().min(0).max(10).default(2),
});

export type ChatOptions = z.input<typeof optionsSchema>;

const partSchema = z.object({ type: z.string().optional(), text: z.string().optional() });
const messageSchema = z.object({
  content: z.union([z.string(), z.array(partSchema)]).nullish(),
  refusal: z.string().nullish(),
});
const replySchema = z.object({
  choices: z.array(z.object({ message: messageSchema, finish_reason: z.string().nullish() })).min(1),
});

const KEY_VARIABLE = 'LACUNA_TRANSLATOR_KEY';

function headers(): Record<string, string> {
  const key = process.env[KEY_VARIABLE]?.trim();
  // The error of `fetch` for such a header would quote it.
  if (key && !/^[!-~]+$/.test(key)) throw new InputError(`${KEY_VARIABLE} holds a character that no key has.`);
  return { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
}

const isThrottled = (reply: HttpResponse): boolean =>
  reply.status === 429 || (reply.status === 503 && retryAfterMs(reply) > 0);

/** An error's body is never shown, since some servers quote the key in it. */
function checkStatus(reply: HttpResponse): void {
  const { status, body } = reply;
  const stop = (advice: string): TranslatorError =>
    new TranslatorError(`The translator answered HTTP ${status}. ${advice}`);
  if (status === 401 || status === 403) throw stop(`Check the key in ${KEY_VARIABLE}.`);
  if (status === 404) throw stop("Check its address, which often ends in /v1, and the model's name.");
  // OpenAI says so with the status that otherwise means "slow down".
  if (status === 402 || (status === 429 && body.includes('insufficient_quota')))
    throw stop(`The account of the key in ${KEY_VARIABLE} has no credit left.`);
  if (isThrottled(reply)) throw new Throttled(retryAfterMs(reply));
  if (status !== 200) throw new Error(`HTTP ${status}`);
}

async function translationIn(reply: HttpResponse): Promise<string> {
  checkStatus(reply);
  const { data } = replySchema.safeParse(await new Response(reply.body).json().catch(() => undefined));
  if (!data) throw new Error('its reply is not a chat completion');
  const [{ message, finish_reason }] = data.choices;
  const parts = Array.isArray(message.content) ? message.content : [{ type: 'text', text: message.content ?? '' }];
  const isRefusal = message.refusal || parts.some(({ type }) => type === 'refusal');
  if (isRefusal || finish_reason === 'content_filter') throw new Unanswered('it refused');
  if (finish_reason === 'length') throw new Unanswered('its reply was cut off');
  const said = parts.filter(({ type = 'text' }) => type === 'text' || type === 'output_text');
  return (
    said
      .map(({ text }) => text ?? '')
      .join('')
      .split('</think>')
      .at(-1) ?? ''
  );
}

/** The key, if the endpoint needs one, comes from `LACUNA_TRANSLATOR_KEY`. */
export function chatTranslator(options: ChatOptions): Translator {
  const { data, error } = optionsSchema.safeParse(options);
  if (error) throw new InputError(`The translator's options cannot be used.\n${z.prettifyError(error)}`);
  const { url, model, timeoutMs, retries } = data;
  const endpoint = new URL(url);
  endpoint.pathname = endpoint.pathname.replace(/(\/chat\/completions)?\/?$/, '/chat/completions');
  // The agent's own limits of five minutes would cut a longer `timeoutMs` short.
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0 });
  const post = { method: 'POST', headers: headers(), dispatcher };
  return {
    version: `chat:${cacheKey(endpoint.origin, endpoint.pathname, model).slice(0, 8)}`,
    async translate(asked, signal) {
      const send = (temperature?: number): Promise<HttpResponse> =>
        request(
          endpoint,
          { ...post, body: JSON.stringify({ model, messages: messagesOf(asked), temperature }) },
          { timeoutMs, retries, signal, isFinal: isThrottled },
        );
      const reply = await send(0);
      // Reasoning models refuse any temperature but their own.
      return translationIn(reply.status === 400 && reply.body.includes('temperature') ? await send() : reply);
    },
  };
}
