import { memoise } from '../../base/text/memoise.js';
import type { LanguageProfile } from '../profile.js';
import { ARABIC } from './arabic/profile.js';
import { CHINESE } from './chinese/profile.js';
import { CZECH } from './czech.js';
import { DANISH } from './danish.js';
import { DUTCH } from './dutch.js';
import { ENGLISH } from './english/profile.js';
import { FINNISH } from './finnish.js';
import { FRENCH } from './french/profile.js';
import { GERMAN } from './german/profile.js';
import { GREEK } from './greek.js';
import { HEBREW } from './hebrew.js';
import { HINDI } from './hindi.js';
import { HUNGARIAN } from './hungarian.js';
import { INDONESIAN } from './indonesian.js';
import { ITALIAN } from './italian.js';
import { JAPANESE } from './japanese.js';
import { KOREAN } from './korean.js';
import { POLISH } from './polish.js';
import { PORTUGUESE } from './portuguese.js';
import { ROMANIAN } from './romanian.js';
import { RUSSIAN } from './russian.js';
import { SPANISH } from './spanish.js';
import { SWEDISH } from './swedish.js';
import { THAI } from './thai.js';
import { TURKISH } from './turkish.js';
import { UKRAINIAN } from './ukrainian.js';
import { unlistedProfile } from './unlisted.js';
import { VIETNAMESE } from './vietnamese.js';

/** The languages that Lacuna knows. To add one, write its profile and list it here. */
export const PROFILES: LanguageProfile[] = [
  ARABIC,
  CHINESE,
  CZECH,
  DANISH,
  DUTCH,
  ENGLISH,
  FINNISH,
  FRENCH,
  GERMAN,
  GREEK,
  HEBREW,
  HINDI,
  HUNGARIAN,
  INDONESIAN,
  ITALIAN,
  JAPANESE,
  KOREAN,
  POLISH,
  PORTUGUESE,
  ROMANIAN,
  RUSSIAN,
  SPANISH,
  SWEDISH,
  THAI,
  TURKISH,
  UKRAINIAN,
  VIETNAMESE,
];

const listed = (code: string): LanguageProfile | undefined => PROFILES.find((profile) => profile.code === code);

export const isListed = (code: string): boolean => listed(code) !== undefined;

/** `code` is as `parseLanguage` gives it. A language that is not listed has a profile with no words. */
export const profileOf = memoise((code): LanguageProfile => listed(code) ?? unlistedProfile(code));

/** The language that the embedded lexicons pair with each other one, and that engines fall back on. */
export const PIVOT = ENGLISH.code;

/** The profiles whose words for measures and signs may stand in a text: its own, and the pivot's, which are often kept. */
export const profilesIn = (tag: string): LanguageProfile[] => [...new Set([tag.split('-')[0], PIVOT])].map(profileOf);
