import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import pRetry from 'p-retry';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { InputError, LacunaError, messageOf } from '../shared/base/errors.js';
import { retryAfterMs } from '../shared/base/http/request.js';
import { withTimeout } from '../shared/base/http/timeout.js';

export interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

export interface ClientOptions {
  /** The stack's address, or that of `lacuna serve`. Requests are signed over HTTPS, and never over HTTP. */
  endpoint: string;
  /** Needed only behind a custom domain. The default is AWS_REGION. */
  region?: string;
  /** The default is the AWS SDK's own search: the environment, profiles, single sign-on, the role. */
  credentials?: Credentials | (() => Promise<Credentials>);
  /** After throttling, a server's fault or a lost connection. The default is 6. */
  retries?: number;
  /** The default goes through `HTTPS_PROXY` or `HTTP_PROXY`, but for the hosts in `NO_PROXY`. */
  fetch?: (request: Request) => Promise<Response>;
}

/** `status` is undefined if no reply came. */
export class ApiError extends LacunaError {
  constructor(
    message: string,
    readonly status?: number,
    /** How long the server asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

type Send = <Reply>(path: string, body?: object, signal?: AbortSignal) => Promise<Reply>;

/** Lacuna's own, or API Gateway's. */
type Refusal = { error?: { message: string }; message?: string };

export const NOT_LACUNA = 'This is not a reply of the Lacuna API.';

/** Longer than API Gateway waits for a function. */
const TIMEOUT_MS = 40_000;
/** A server that asks for a longer pause is not asked again. */
const LONGEST_PAUSE_MS = 60_000;

function parseEndpoint(endpoint: string): URL {
  const url = URL.parse(endpoint);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new InputError('The endpoint must be an http or https address, with no user name or password in it.');
}

function signer(url: URL, options: ClientOptions): (request: Request) => Promise<Request> {
  if (url.protocol === 'http:') return async (request) => request;
  const region =
    /\.execute-api\.([\w-]+)\.amazonaws\./.exec(url.hostname)?.[1] ?? options.region ?? process.env.AWS_REGION;
  if (!region) throw new InputError(`Set AWS_REGION to the region of the API behind ${url.host}.`);
  let { credentials } = options;
  return async (request) => {
    credentials ??= (await import('./aws-sdk.js')).defaultProvider();
    const keys = await (typeof credentials === 'function' ? credentials() : Promise.resolve(credentials)).catch(
      (error: unknown) => {
        throw new InputError(`No AWS credentials were found to sign the request with: ${messageOf(error)}`);
      },
    );
    return new AwsClient({ ...keys, region, service: 'execute-api' }).sign(request);
  };
}

function proxiedFetch(): NonNullable<ClientOptions['fetch']> {
  const dispatcher = new EnvHttpProxyAgent();
  // Node's own `fetch` may be of another release than this dispatcher.
  return async (request) => {
    const { url, method, headers, redirect, signal } = request;
    const body = request.body && (await request.text());
    return (await fetch(url, { method, headers: [...headers], body, redirect, signal, dispatcher })) as Response;
  };
}

/** No reply at all, throttling, or a server's fault. */
export const isPassingStatus = (status?: number): boolean => status === undefined || status === 429 || status >= 500;

const isPassing = (error: unknown): error is ApiError => error instanceof ApiError && isPassingStatus(error.status);

/** Every route can safely be called twice, so passing faults are tried again. */
export function createTransport(options: ClientOptions): Send {
  const url = parseEndpoint(options.endpoint);
  const base = url.origin + url.pathname.replace(/(?:\/v1(?:\/edit)?)?\/*$/, '');
  const sign = signer(url, options);
  const { retries = 6, fetch: exchange = proxiedFetch() } = options;

  async function attempt<Reply>(path: string, body?: string, signal?: AbortSignal): Promise<Reply> {
    const post = body ? { method: 'POST', body, headers: { 'content-type': 'application/json' } } : {};
    const signed = await sign(new Request(base + path, post));
    const { response, text } = await withTimeout(TIMEOUT_MS, signal, async (timed) => {
      // A redirect would take users' text, and the signature, to an address that they did not give.
      const request = new Request(signed, { redirect: 'manual', signal: timed });
      const response = await exchange(request);
      // A request that is collected no longer passes its signal on, so it is held until the body is read.
      return { request, response, text: await response.text() };
    }).catch((error: unknown) => {
      throw new ApiError(`Cannot reach ${base}: ${messageOf((error as Error).cause ?? error)}`);
    });
    const reply = (await new Response(text).json().catch(() => undefined)) as (Reply & Refusal) | undefined;
    if (response.ok && reply) return reply;
    const cause = reply?.error?.message ?? reply?.message ?? NOT_LACUNA;
    throw new ApiError(`${base} answered ${response.status}: ${cause}`, response.status, retryAfterMs(response));
  }

  return (path, body, signal) =>
    pRetry(() => attempt(path, body && JSON.stringify(body), signal), {
      retries,
      signal,
      minTimeout: 100,
      randomize: true,
      // The back-off comes on top, which keeps clients from all returning at once.
      async shouldRetry({ error }) {
        if (!isPassing(error) || error.retryAfterMs > LONGEST_PAUSE_MS) return false;
        if (error.retryAfterMs > 0) await sleep(error.retryAfterMs, undefined, { signal });
        return true;
      },
    });
}
