// A batch job of Amazon Translate writes `fr.NAME` for each input, and lists them in `details/`.
// https://docs.aws.amazon.com/translate/latest/dg/async-results.html
import * as z from 'zod';
import { parseJson } from '../base/io/json.js';

export const DETAILS_SUFFIX = '.auxiliary-translation-details.json';

const detailsSchema = z.object({
  sourceLanguageCode: z.string(),
  targetLanguageCode: z.string(),
  details: z.array(
    z.object({ sourceFile: z.string(), targetFile: z.string().nullish(), sourceLanguageCode: z.string().optional() }),
  ),
});

interface TranslatedFile {
  /** Within the job's input folder. */
  sourceFile: string;
  /** Within its output folder. A file that could not be translated has none. */
  targetFile?: string;
  /** Nothing if the job detected it and did not say. */
  from?: string;
  to: string;
}

export function parseJobDetails(json: string, name: string): TranslatedFile[] {
  const job = parseJson(detailsSchema, json, `${name} is not the details of an Amazon Translate job.`);
  return job.details.map(({ sourceFile, targetFile, sourceLanguageCode: from = job.sourceLanguageCode }) => ({
    sourceFile,
    targetFile: targetFile ?? undefined,
    from: from === 'auto' ? undefined : from,
    to: job.targetLanguageCode,
  }));
}
