import { describe, expect, it, vi } from 'vitest';
import { createClient } from '../../client/index.js';
import { INVOICE, segments } from '../functions/segments.js';
import { loopback, loopbackProxy } from '../shared/loopback.js';

const AWS = 'https://abc123.execute-api.eu-west-1.amazonaws.com';
const credentials = { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'secret', sessionToken: 'token' };
type Row = { id: number };

/** No request leaves the process. */
function clientOf(reply: (rows: Row[], count: number) => Response, endpoint = AWS) {
  const requests: Request[] = [];
  async function fetch(request: Request) {
    requests.push(request.clone());
    return reply(((await request.json()) as { segments: Row[] }).segments, requests.length);
  }
  return { requests, ...createClient({ endpoint, credentials, fetch, retries: 2 }) };
}

const echo = (results: object[]) => Response.json({ results });
const later = (row: Row) => ({ ...row, error: { message: 'later', retry: true } });

describe('signing', () => {
  it("signs for the address's region, and follows no redirect", async () => {
    const { edit, requests } = clientOf(echo, `${AWS}/v1/`);
    await edit([INVOICE]);
    const [{ url, headers, redirect }] = requests;
    expect([url, redirect, headers.get('x-amz-security-token')]).toEqual([`${AWS}/v1/edit`, 'manual', 'token']);
    expect(headers.get('authorization')).toMatch(
      /^AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE\/\d{8}\/eu-west-1\/execute-api\/aws4_request/,
    );
  });

  it('sends no credentials over plain HTTP', async () => {
    const { edit, requests } = clientOf(echo, 'http://localhost:8080');
    await edit([INVOICE]);
    expect([...requests[0].headers.keys()]).toEqual(['content-type']);
  });

  it.each([
    ['localhost:8080', 'http or https'],
    ['https://me:secret@api.example', 'password'],
    ['https://api.example', 'AWS_REGION'],
  ])('refuses the endpoint %s', (endpoint, cause) => {
    vi.stubEnv('AWS_REGION', undefined);
    expect(() => clientOf(echo, endpoint)).toThrow(cause);
  });
});

describe('rows', () => {
  it('splits them into requests that fit, and keeps their order', async () => {
    const rows = segments(2500);
    const { edit, requests } = clientOf(echo);
    expect(await edit(rows)).toEqual(rows);
    expect(requests).toHaveLength(3);
  });

  it('sends unfinished ones again', async () => {
    const rows = segments(10);
    const { edit } = clientOf((sent) => echo(sent.map((row, at) => (at < 2 ? row : later(row)))));
    expect(await edit(rows)).toEqual(rows);
  });

  it('gives up when no request finishes any', async () => {
    const { edit, requests } = clientOf((sent) => echo(sent.map(later)));
    expect(await edit([INVOICE])).toMatchObject([{ error: { retry: true } }]);
    expect(requests).toHaveLength(3);
  });

  it('fails alone one that no request could hold', async () => {
    const outcomes = await clientOf(echo).edit([{ ...INVOICE, note: 'x'.repeat(3e6) }, INVOICE]);
    expect(outcomes.map(({ error }) => error)).toEqual([{ message: expect.stringContaining('2 MB') }, undefined]);
  });
});

describe('errors', () => {
  it.each([429, 503])('tries again after a %i', async (status) => {
    const { edit } = clientOf((rows, count) =>
      count < 3 ? Response.json({ message: 'busy' }, { status }) : echo(rows),
    );
    expect(await edit([INVOICE])).toEqual([INVOICE]);
  });

  it('waits as long as the server asks, unless that is over a minute', async () => {
    const busy = (seconds: string) => Response.json({}, { status: 429, headers: { 'retry-after': seconds } });
    const { edit, requests } = clientOf((_, count) => busy(count === 1 ? '1' : '3600'));
    const start = Date.now();
    await expect(edit([INVOICE])).rejects.toMatchObject({ status: 429, retryAfterMs: 3_600_000 });
    expect([requests.length, Date.now() - start >= 1000]).toEqual([2, true]);
  });

  it.each([
    [Response.json({ message: 'Forbidden' }, { status: 403 }), '403: Forbidden'],
    [Response.json({ error: { message: 'No such index.' } }, { status: 404 }), '404: No such index.'],
    [new Response('<html>'), 'not a reply of the Lacuna API'],
    [new Response('{', { headers: { 'content-type': 'application/json' } }), 'not a reply of the Lacuna API'],
    [Response.json({ results: [] }), 'not a reply of the Lacuna API'],
  ])('names the cause, and asks once: %#', async (response, cause) => {
    const { edit, requests } = clientOf(() => response);
    await expect(edit([INVOICE])).rejects.toThrow(cause);
    expect(requests).toHaveLength(1);
  });
});

it('goes through the proxy that the environment names', async () => {
  const { url, heard } = await loopback((response) => response.end('{"version":"1"}'));
  expect(await createClient({ endpoint: url }).models()).toEqual({ version: '1' });
  const proxy = await loopbackProxy();
  await expect(createClient({ endpoint: url, retries: 0 }).models()).rejects.toThrow('Cannot reach');
  expect([proxy.asked, heard.length]).toEqual([[new URL(url).host], 1]);
});
