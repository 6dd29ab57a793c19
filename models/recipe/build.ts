// Rebuilds the embedded models: `npm run models -- --data FOLDER [STEP...]`. The same data always gives the same bytes.
import { embeddedFolder } from '../../shared/base/models/model.js';
import { type PackedPart, saveParts } from '../../shared/base/models/save.js';
import { ARGUMENTS } from './arguments.js';
import { buildBayesInserters } from './bayes.js';
import { buildClassifiers } from './classifiers.js';
import { FOREIGN } from './corpora.js';
import { buildGapTagger } from './gaps/build.js';
import { buildLanguageModel } from './language-models.js';
import { arabicVocabulary } from './languages/arabic.js';
import { chineseVocabulary } from './languages/chinese.js';
import { englishVocabulary, foreignVocabulary } from './languages/european.js';
import { buildTagger } from './languages/taggers.js';
import { buildLexicon } from './lexicons.js';
import { buildProofCounts } from './proofs.js';
import { buildSentenceClassifiers } from './sentences/build.js';
import { THESAURUS_STEPS } from './thesaurus.js';
import { buildTransliteration } from './transliteration.js';
import { buildUsage } from './usage.js';
import { buildVerifier } from './verifier/train.js';

/** A step that needs earlier steps' parts reads them with `openModel()`. */
type Step = () => Promise<PackedPart[]>;

/** In the order that they depend on each other. */
const STEPS: Record<string, Step> = {
  // Languages
  'vocabulary.en': englishVocabulary,
  'vocabulary.fr': () => foreignVocabulary('fr'),
  'vocabulary.de': () => foreignVocabulary('de'),
  'vocabulary.zh': chineseVocabulary,
  'vocabulary.ar': arabicVocabulary,
  ...Object.fromEntries((['en', ...FOREIGN] as const).map((code) => [`tagger.${code}`, () => buildTagger(code)])),
  // Lexicons
  ...Object.fromEntries(FOREIGN.map((code) => [`lexicon.${code}`, () => buildLexicon(code)])),
  // Language models, transliteration and inflection
  'lm.en': () => buildLanguageModel('en'),
  ...Object.fromEntries(FOREIGN.map((code) => [`lm.${code}`, () => buildLanguageModel(code)])),
  transliteration: buildTransliteration,
  usage: buildUsage,
  // Thesaurus and classifiers
  ...THESAURUS_STEPS,
  bayes: buildBayesInserters,
  'verifier.plain': () => buildVerifier(false),
  'sentences.plain': () => buildSentenceClassifiers(false),
  'classifiers.plain': () => buildClassifiers(false),
  proofs: buildProofCounts,
  // These need the encoder, from lacuna models pull. A pair that has it loads the gap tagger too.
  gaps: buildGapTagger,
  'verifier.encoder': () => buildVerifier(true),
  'sentences.encoder': () => buildSentenceClassifiers(true),
  'classifiers.encoder': () => buildClassifiers(true),
};

/** `lexicon` asks for every step named `lexicon.*`. */
const asksFor = (request: string, step: string): boolean => step === request || step.startsWith(`${request}.`);

const requests = ARGUMENTS;
const names = Object.keys(STEPS);
const unknown = requests.find((request) => !names.some((name) => asksFor(request, name)));
if (unknown) {
  console.error(`There is no step "${unknown}". The steps are: ${names.join(', ')}.`);
  process.exit(2);
}

for (const name of names) {
  if (requests.length > 0 && !requests.some((request) => asksFor(request, name))) continue;
  const parts = await STEPS[name]();
  await saveParts(embeddedFolder(), parts);
  for (const part of parts) console.error(`${part.name}: ${(part.bytes.length / 1e6).toFixed(2)} MB`);
}
