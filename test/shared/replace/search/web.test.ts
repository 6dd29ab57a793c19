// Every address here is a loopback server that the test itself starts.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { memoryCache } from '../../../../shared/base/cache.js';
import type { Result } from '../../../../shared/base/contract.js';
import { LIMITS } from '../../../../shared/base/limits.js';
import { openModel } from '../../../../shared/base/models/model.js';
import { createEditor } from '../../../../shared/pipeline/create-editor.js';
import type { EditorOptions } from '../../../../shared/pipeline/editor.js';
import type { SearchOptions } from '../../../../shared/replace/search/settings.js';
import { webSearch } from '../../../../shared/replace/search/web.js';
import { corpus } from '../corpus/corpus.js';

const MT = 'Announced the ministry that the schools will open the week next.';
const HUMAN = 'The ministry announced that the schools will open next week.';
const model = await openModel();

type Route = (response: ServerResponse, form: URLSearchParams, origin: string) => void;

const status =
  (code: number, headers = {}): Route =>
  (response) =>
    response.writeHead(code, headers).end();
const page: Route = (response) =>
  response
    .writeHead(200, { 'content-type': 'text/html' })
    .end(`<nav>Home</nav><p>Good news. ${HUMAN} Parents are glad.</p>`);
/** One list of paths for each page of results. */
const results =
  (...pages: string[][]): Route =>
  (response, form, origin) => {
    const paths = pages[Number(form.get('pageno')) - 1] ?? [];
    response.end(JSON.stringify({ results: paths.map((path) => ({ url: new URL(path, origin).href })) }));
  };
const inTurn =
  (...routes: Route[]): Route =>
  (...request) =>
    (routes.length > 1 ? routes.shift() : routes[0])?.(...request);

async function serve(routes: Record<string, Route>) {
  const requests: { path: string; form: URLSearchParams }[] = [];
  const server = createServer(async (request, response) => {
    const [path, form] = [request.url ?? '', new URLSearchParams(await text(request))];
    requests.push({ path, form });
    (routes[path] ?? status(404))(response, form, url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const options = { url, requestsPerSecond: 1000, retries: 0 };
  return {
    options,
    requests,
    paths: () => requests.map(({ path }) => path),
    /** With a guard that lets this server's own address through. */
    search: (more?: Partial<SearchOptions>) => webSearch({ ...options, ...more }, (address) => address === '127.0.0.1'),
  };
}

const replace = async (options: EditorOptions, mt = MT): Promise<Result> =>
  (await createEditor({ model, to: 'en', ...options }).replace([{ mt }]))[0] as Result;

test('a sentence on a result page replaces the translation, and names its page', async () => {
  const { search, options, requests } = await serve({ '/search': results(['/gone'], ['/a']), '/a': page });
  const { output, edits, notices } = await replace({ search: search({ engines: ['google', 'baidu'] }) });
  expect([output, edits[0].origin, notices]).toEqual([HUMAN, `${options.url}/a`, undefined]);
  expect(Object.fromEntries(requests[0].form)).toEqual({
    q: 'Announced ministry schools open week next',
    language: 'en',
    format: 'json',
    pageno: '1',
    engines: 'google,baidu',
  });
});

test('search operators, addresses and placeholders are not sent', async () => {
  const { search, requests } = await serve({ '/search': results() });
  await replace({ search: search() }, '!bing site:example write ann@example.org about {name} invoices');
  expect(requests[0].form.get('q')).toBe('bing site example write invoices');
});

test('what the corpus answers is not sent, and what was searched once comes from the cache', async () => {
  const { search, paths } = await serve({ '/search': results(['/a']), '/a': page });
  expect((await replace({ search: search(), corpus: corpus(HUMAN) })).output).toBe(HUMAN);
  expect(paths()).toEqual([]);
  const cache = memoryCache();
  await replace({ search: search(), cache });
  const before = paths();
  expect((await replace({ search: search(), cache, maxDistance: 1 })).output).toBe(HUMAN);
  expect(paths()).toEqual(before);
});

test('robots.txt is obeyed, after a redirect too, and only so many pages are fetched', async () => {
  const { search, paths } = await serve({
    '/search': results(['/private/a', '/moved', '/b']),
    '/robots.txt': (response) => response.end('User-agent: Lacuna\nDisallow: /private'),
    '/moved': status(302, { location: '/private/a' }),
    '/private/a': page,
    '/b': page,
  });
  expect((await replace({ search: search({ pagesPerSegment: 2 }) })).output).toBe(MT);
  expect(paths()).toEqual(['/search', '/robots.txt', '/moved']);
});

test('by default a result that is not public is never fetched', async () => {
  const { options, paths } = await serve({ '/search': results(['/a']), '/a': page });
  const { output, notices } = await replace({ search: options });
  expect([output, notices]).toEqual([MT, ['A search result was not read: 127.0.0.1 is not a public address.']]);
  expect(paths()).toEqual(['/search', '/search']);
});

test('a redirect meets the guard again', async () => {
  let isAllowed = true;
  const moved: Route = (...request) => {
    isAllowed = false;
    status(302, { location: '/a' })(...request);
  };
  const { options, paths } = await serve({ '/search': results(['/moved']), '/moved': moved, '/a': page });
  const { notices } = await replace({ search: webSearch(options, () => isAllowed) });
  expect(notices).toEqual([expect.stringContaining('not a public address')]);
  expect(paths()).not.toContain('/a');
});

test('a busy instance is asked again', async () => {
  const { search } = await serve({
    '/search': inTurn(status(429, { 'retry-after': '0' }), results(['/a'])),
    '/a': page,
  });
  expect((await replace({ search: search({ retries: 1 }) })).output).toBe(HUMAN);
});

const huge: Route = (response) =>
  response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(LIMITS.pageBytes + 1)));

test.each<[RegExp, Route, Partial<SearchOptions>?]>([
  [/HTTP 503/, status(503)],
  [/add json to search\.formats/, status(403)],
  [/not SearXNG's JSON/, page],
  [/google: CAPTCHA/, (response) => response.end('{"results":[],"unresponsive_engines":[["google","CAPTCHA"]]}')],
  [/larger than the limit/, huge],
  [/timed out/, () => {}, { timeoutMs: 50 }],
])('a failed search leaves the segment and says %s', async (cause, failing, more) => {
  const { search } = await serve({ '/search': failing });
  expect(await replace({ search: search(more) })).toMatchObject({
    output: MT,
    edits: [],
    notices: [expect.stringMatching(cause)],
  });
});

test('a failure is not cached', async () => {
  const { search } = await serve({ '/search': results(['/a']), '/a': inTurn(status(500), page) });
  const options = { search: search(), cache: memoryCache() };
  expect([(await replace(options)).output, (await replace(options)).output]).toEqual([MT, HUMAN]);
});

test('an instance that keeps failing is given a rest', async () => {
  const { search, paths } = await serve({ '/search': status(500) });
  const rows = [1, 2, 3, 4, 5].map((count) => ({ mt: `${count} ${MT}` }));
  const outcomes = await createEditor({ model, to: 'en', search: search() }).replace(rows);
  expect([outcomes.filter(({ notices }) => notices).length, paths().length]).toEqual([5, 3]);
});

test('an abort is thrown, not turned into a notice', async () => {
  const controller = new AbortController();
  const { search } = await serve({ '/search': () => controller.abort(new Error('stop')) });
  const editor = createEditor({ model, to: 'en', search: search() });
  await expect(editor.replace([{ mt: MT }], { signal: controller.signal })).rejects.toThrow('stop');
});
