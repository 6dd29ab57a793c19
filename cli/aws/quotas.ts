import { GetAccountSettingsCommand, LambdaClient, paginateListFunctions } from '@aws-sdk/client-lambda';
import { proxiedRequestHandler } from '../../client/proxy.js';
import { ENCODER_MEMORY_MB, type LacunaProps, WHOLE_FILE_MEMORY_MB } from '../../infra/options.js';
import { tell } from '../terminal.js';

/** An account with less still has the reduced quotas of a new one. */
const USUAL_CONCURRENCY = 1_000;
/** The lowest cap on memory that new accounts are known to have. */
const LOWEST_MEMORY_MB = 512;
const MOST_WORKERS = 40;

/** No call gives the cap on memory, but it is at least what a function already has. */
async function provenMemoryMb(client: LambdaClient): Promise<number> {
  let most = LOWEST_MEMORY_MB;
  for await (const { Functions = [] } of paginateListFunctions({ client }, {})) {
    most = Math.max(most, ...Functions.map(({ MemorySize = 0 }) => MemorySize));
    if (most >= WHOLE_FILE_MEMORY_MB) break;
  }
  return most;
}

/** Prints options that suit the account, as JSON. It changes nothing there. */
export async function quotas(): Promise<void> {
  const client = new LambdaClient({ requestHandler: proxiedRequestHandler() });
  const { AccountLimit } = await client.send(new GetAccountSettingsCommand());
  const { ConcurrentExecutions: all = 0, UnreservedConcurrentExecutions: free = all } = AccountLimit ?? {};
  const isNew = all < USUAL_CONCURRENCY;
  // Two jobs at once leave a fifth to the API.
  const options: LacunaProps = { batchConcurrency: Math.max(1, Math.min(MOST_WORKERS, Math.floor(free * 0.4))) };
  tell(`Lambda in ${await client.config.region()} runs ${all} functions at once, of which ${free} are not reserved.`);
  if (isNew) tell(`For more, raise Lambda's "Concurrent executions" (L-B99A9384) in Service Quotas.`);

  const memoryMb = isNew ? await provenMemoryMb(client) : WHOLE_FILE_MEMORY_MB;
  if (memoryMb < WHOLE_FILE_MEMORY_MB) {
    options.memoryQuotaMb = memoryMb;
    const without = memoryMb < ENCODER_MEMORY_MB ? ' and without the encoder' : '';
    tell(
      `A new account may also cap a function's memory, and AWS does not say where. ${memoryMb} MB should deploy, but runs more slowly${without}. Try ${WHOLE_FILE_MEMORY_MB} first if you like: a refusal names the cap, and AWS Support can raise it.`,
    );
  }
  tell('Options for context.lacuna in cdk.json, or for the construct:');
  console.log(JSON.stringify(options));
}
