import { LRUCache } from 'lru-cache';
import pThrottle from 'p-throttle';
import robotsParser from 'robots-parser';
import { Agent } from 'undici';
import { type AddressGuard, checkUrl, guardedLookup } from '../../base/http/address.js';
import { type HttpResponse, request, USER_AGENT } from '../../base/http/request.js';
import { paragraphsOf } from '../corpus/html.js';
import type { SearchSettings } from './settings.js';

/** RFC 9309 asks crawlers to follow five redirects, and to keep robots.txt for a day at most. */
const MAX_REDIRECTS = 5;
const ROBOTS_TTL_MS = 86_400_000;
const REMEMBERED_SITES = 200;

type Permits = (url: URL) => boolean;
// The package's types describe an ES module, but it is CommonJS.
const parseRobots = robotsParser as unknown as typeof robotsParser.default;

/** Fetches result pages politely, and only from addresses that the guard allows. */
export class PageReader {
  private readonly dispatcher: Agent;
  private readonly turns = new LRUCache<string, () => Promise<void>>({
    max: REMEMBERED_SITES,
    memoMethod: () =>
      pThrottle({ limit: 1, interval: 1000 / this.settings.requestsPerSecond, strict: true })(async () => {}),
  });
  private readonly robots = new LRUCache<string, Permits>({
    max: REMEMBERED_SITES,
    ttl: ROBOTS_TTL_MS,
    ignoreFetchAbort: true,
    fetchMethod: (site) => this.readRobots(site),
  });

  constructor(
    private readonly settings: SearchSettings,
    private readonly allows: AddressGuard,
  ) {
    this.dispatcher = new Agent({ connect: { lookup: guardedLookup(allows) } });
  }

  /** A page's paragraphs: none if it is gone, closed to robots or not HTML. */
  async read(address: string, signal?: AbortSignal): Promise<string[]> {
    const permitted = async (url: URL): Promise<boolean> => (await this.robots.forceFetch(url.origin))(url);
    const reply = await this.follow(URL.parse(address), permitted, signal);
    const type = reply?.headers.get('content-type') ?? '';
    if (reply?.status !== 200 || !/^(text\/html|application\/xhtml\+xml)\b/i.test(type)) return [];
    return paragraphsOf(reply.body, address, /charset="?([\w-]+)/i.exec(type)?.[1]);
  }

  /** RFC 9309: with no robots.txt all is allowed. A server error throws, so that nothing is fetched. */
  private async readRobots(site: string): Promise<Permits> {
    const address = new URL('/robots.txt', site);
    const reply = await this.follow(address, async () => true);
    const rules = parseRobots(address.href, reply?.status === 200 ? reply.body.toString() : '');
    return (url) => rules.isAllowed(url.href, USER_AGENT) === true;
  }

  /** Redirects are followed here, so that each new address meets the guard and its own site's rules. */
  private async follow(
    first: URL | null,
    permitted: (url: URL) => Promise<boolean>,
    signal?: AbortSignal,
  ): Promise<HttpResponse | undefined> {
    let url = first;
    for (let redirects = 0; url && redirects <= MAX_REDIRECTS; redirects++) {
      checkUrl(url, this.allows);
      if (!(await permitted(url))) break;
      const turn = this.turns.memo(url.origin);
      const reply = await request(url, { dispatcher: this.dispatcher }, { ...this.settings, turn, signal });
      const location = reply.headers.get('location');
      if (!location || Math.floor(reply.status / 100) !== 3) return reply;
      url = URL.parse(location, url.href);
    }
    return undefined;
  }
}
