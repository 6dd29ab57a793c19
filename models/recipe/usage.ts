import { type PackedPart, packPart } from '../../shared/base/models/save.js';
import { frenchGenderEvidence } from '../../shared/language/languages/french/grammar/gender.js';
import { germanGenderEvidence } from '../../shared/language/languages/german/grammar/declension.js';
import { trainUsage } from '../../shared/language/realise/train-usage.js';
import { usagePart } from '../../shared/language/realise/usage.js';
import { readRunningText } from './language-models.js';

export async function buildUsage(): Promise<PackedPart[]> {
  return [
    packPart(usagePart, 'en', trainUsage(await readRunningText('en'), 30_000)),
    packPart(usagePart, 'fr', trainUsage(await readRunningText('fr'), 20_000, frenchGenderEvidence)),
    packPart(usagePart, 'de', trainUsage(await readRunningText('de'), 24_000, germanGenderEvidence)),
    packPart(usagePart, 'ar', trainUsage(await readRunningText('ar'), 16_000)),
  ];
}
