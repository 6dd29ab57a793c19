import { InputError } from '../shared/base/errors.js';
import { importPeer } from '../shared/base/peers.js';
import type { Translator } from '../shared/steps/translators/translator.js';

const TIMEOUT_MS = 30_000;
/** The only tags with a region that Amazon Translate takes. */
const VARIANTS = ['es-MX', 'fa-AF', 'fr-CA', 'pt-PT', 'zh-TW'];

function codeOf(tag: string): string {
  const { language, region, script } = new Intl.Locale(tag);
  if (language === 'zh' && (script === 'Hant' || region === 'HK' || region === 'MO')) return 'zh-TW';
  return VARIANTS.find((variant) => variant === `${language}-${region}`) ?? (language === 'nb' ? 'no' : language);
}

/** Amazon Translate. The region, credentials and retries are the AWS SDK's own: AWS_REGION, AWS_PROFILE and so on. */
export async function amazonTranslator(): Promise<Translator> {
  const { Translate } = await importPeer(() => import('@aws-sdk/client-translate'), '@aws-sdk/client-translate');
  const client = new Translate();
  await client.config.region().catch((cause: unknown) => {
    throw new InputError('Set AWS_REGION to the region of Amazon Translate to use.', { cause });
  });
  return {
    version: 'amazon',
    async translate({ text, from, to }, signal) {
      const abortSignal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]);
      const input = { Text: text, SourceLanguageCode: codeOf(from), TargetLanguageCode: codeOf(to) };
      const reply = await client
        .translateText(input, { abortSignal })
        .catch((error: unknown) => Promise.reject(abortSignal.reason ?? error));
      return reply.TranslatedText ?? '';
    },
  };
}
