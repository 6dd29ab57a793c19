import { Option } from 'commander';
import { LacunaError } from '../../shared/base/errors.js';

export const stackOption = (): Option =>
  new Option('--stack <name>', 'the CloudFormation stack, found with AWS_PROFILE and AWS_REGION').default('Lacuna');

function advice(error: Error): string | undefined {
  if (error.message === 'Region is missing') return "Set AWS_REGION to the stack's region.";
  if (/^(?:Credentials|Token)ProviderError$/.test(error.name)) return `No AWS credentials were found: ${error.message}`;
  return '$metadata' in error ? `A call to AWS failed (${error.name}): ${error.message}` : undefined;
}

/** Runs a command that needs the AWS clients, and shows their errors as the user's to fix. */
export async function withAws<Module>(
  load: () => Promise<Module>,
  run: (module: Module) => Promise<void>,
): Promise<void> {
  await run(await load()).catch((cause: unknown) => {
    const message = cause instanceof Error && advice(cause);
    throw message ? new LacunaError(message, { cause }) : cause;
  });
}
