import { Annotations } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { ENCODER_MEMORY_MB, type LacunaProps, type StackOptions, WHOLE_FILE_MEMORY_MB } from './options.js';

/** What `cdk deploy` prints before it creates anything. No call to AWS tells an account's cap on memory. */
export function noteMemory(scope: Construct, given: LacunaProps, { memoryMb }: StackOptions): void {
  const note = (message: string): void => Annotations.of(scope).addInfo(message);
  if (given.memoryQuotaMb === undefined) {
    note(
      `Lacuna's largest functions take ${Math.max(WHOLE_FILE_MEMORY_MB, memoryMb)} MB, and some new accounts allow only 512. If Lambda refuses 'MemorySize', set "memoryQuotaMb" to the number that it names and deploy again, or ask AWS Support to raise Lambda's memory quota.`,
    );
  }
  if (given.encoder === undefined && memoryMb < ENCODER_MEMORY_MB) {
    note(
      `The encoder needs ${ENCODER_MEMORY_MB} MB, so this stack leaves it out and will not check words in pairs with no lexicon.`,
    );
  }
}
