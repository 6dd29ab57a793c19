// The review page for pasted text. Only `lacuna serve` has it.
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LimitError } from '../../shared/base/errors.js';
import { LIMITS } from '../../shared/base/limits.js';
import { FORMAT_NAMES } from '../../shared/formats/formats.js';
import { PROFILES } from '../../shared/language/languages/index.js';
import { languageTag, parseLanguage } from '../../shared/language/parse-language.js';
import { renderPage } from '../../shared/tools/review/html.js';
import type { PasteSettings } from '../../shared/tools/review/review.js';

export type PageRoute = 'review' | 'corrected';
type Languages = Pick<PasteSettings, 'from' | 'to'>;

/** The page refuses long texts itself. A request also holds their escapes, and decisions that repeat them. */
const withinLimit = bodyLimit({
  maxSize: 10 * LIMITS.pastedBytes,
  onError: () => {
    throw new LimitError('The texts are too long for this page. Use lacuna review.');
  },
});

function settingsOf(defaults: Languages): PasteSettings {
  const [from, to] = [defaults.from, defaults.to].map((name) => name && languageTag(parseLanguage(name), name));
  const languages = [...new Set([...PROFILES.map(({ code }) => code), from || [], to || []].flat())];
  return { languages, from, to, formats: FORMAT_NAMES, mostBytes: LIMITS.pastedBytes };
}

export const pageRoutes = (
  defaults: Languages,
  work: (route: PageRoute, context: Context) => Promise<Response>,
): Hono =>
  new Hono()
    .get('/', async (c) =>
      c.html(await renderPage({ view: 'paste', settings: settingsOf(defaults) }), 200, { 'x-frame-options': 'DENY' }),
    )
    .post('/review', withinLimit, (c) => work('review', c))
    .post('/corrected', withinLimit, (c) => work('corrected', c));
