import { InputError } from '../shared/base/errors.js';
import { withTimeout } from '../shared/base/http/timeout.js';
import { Throttled, type Translator, TranslatorError, Unanswered } from '../shared/steps/translators/translator.js';

const TIMEOUT_MS = 30_000;
/** The only tags with a region that Amazon Translate takes, Chinese apart. */
const VARIANTS = ['es-MX', 'fa-AF', 'fr-CA', 'pt-PT'];
/** Its codes that are not the usual ones, by language or by language and script. */
const OWN_CODES: Record<string, string> = { fil: 'tl', nb: 'no', 'zh-Hant': 'zh-TW' };

const THROTTLING = /^(?:Throttling|TooManyRequests|LimitExceeded)Exception$/;
const NOT_ALLOWED =
  /^(?:AccessDenied|NotAuthorized|UnrecognizedClient|InvalidSignature|ExpiredToken|(?:Credentials|Token)Provider)/;
const OF_THE_TEXT = /^(?:UnsupportedLanguagePair|TextSizeLimitExceeded)Exception$/;

function codeOf(tag: string): string {
  const locale = new Intl.Locale(tag);
  const { language, region } = locale;
  const variant = VARIANTS.find((one) => one === `${language}-${region}`);
  return variant ?? OWN_CODES[`${language}-${locale.maximize().script}`] ?? OWN_CODES[language] ?? language;
}

function classified(error: Error): Error {
  if (THROTTLING.test(error.name)) return new Throttled();
  if (OF_THE_TEXT.test(error.name)) return new Unanswered(error.message);
  if (!NOT_ALLOWED.test(error.name)) return error;
  return new TranslatorError(
    `Amazon Translate cannot be called (${error.name}). Check that AWS_PROFILE or AWS_ACCESS_KEY_ID gives credentials that allow translate:TranslateText.`,
    { cause: error },
  );
}

/** Amazon Translate. The region, credentials and retries are the AWS SDK's own: AWS_REGION, AWS_PROFILE and so on. */
export async function amazonTranslator(): Promise<Translator> {
  const { Translate, proxiedRequestHandler } = await import('./aws-sdk.js');
  const client = new Translate({ requestHandler: proxiedRequestHandler() });
  await client.config.region().catch((cause: unknown) => {
    throw new InputError('Set AWS_REGION to the region of Amazon Translate to use.', { cause });
  });
  return {
    version: 'amazon',
    ignoresNotes: true,
    async translate({ text, from, to }, signal) {
      const input = { Text: text, SourceLanguageCode: codeOf(from), TargetLanguageCode: codeOf(to) };
      const reply = await withTimeout(TIMEOUT_MS, signal, (abortSignal) =>
        client.translateText(input, { abortSignal }).catch((error: Error) => Promise.reject(classified(error))),
      );
      return reply.TranslatedText ?? '';
    },
  };
}
