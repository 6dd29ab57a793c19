import { memoise } from '../base/text/memoise.js';

const MARKER = /^([a-z]{2,3})(?:[-_+]([a-z]{4}))?(?:[-_+]r?([a-z]{2}|\d{3}))?$/i;

const isScript = (script: string): boolean =>
  new Intl.DisplayNames('en', { type: 'script', fallback: 'none' }).of(script) !== undefined;
const isRegion = (region: string): boolean =>
  new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(region) !== undefined;

const tagOf = memoise((marker): string | null => {
  const [whole, code, script, region] = MARKER.exec(marker.replace(/^b\+/, '')) ?? [];
  // Most words of two or three letters are some language's code. Software is translated only into those with CLDR data.
  if (!whole || Intl.PluralRules.supportedLocalesOf(code).length === 0) return null;
  if ((script && !isScript(script)) || (region && !isRegion(region.toUpperCase()))) return null;
  return new Intl.Locale([code, script, region].filter(Boolean).join('-')).baseName;
});

/** The language tag that part of a path or a key spells: `de`, `pt_BR`, `zh-Hans`, or Android's `zh-rTW` and `b+sr+Latn`. */
export const languageOfMarker = (marker: string): string | undefined => tagOf(marker) ?? undefined;
