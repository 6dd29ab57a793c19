import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { S3Client } from '@aws-sdk/client-s3';
import { proxiedRequestHandler } from '../../client/proxy.js';
import { Bucket } from '../../functions/aws/objects.js';
import { OUTPUTS, type OutputName } from '../../functions/aws/outputs.js';
import { InputError } from '../../shared/base/errors.js';

export const bucketNamed = (name: string): Bucket =>
  new Bucket(name, new S3Client({ requestHandler: proxiedRequestHandler() }));

export async function stackOutputs(stack: string): Promise<Record<OutputName, string>> {
  const client = new CloudFormationClient({ requestHandler: proxiedRequestHandler() });
  const { Stacks } = await client.send(new DescribeStacksCommand({ StackName: stack })).catch(async (error: Error) => {
    if (error.name !== 'ValidationError') throw error;
    throw new InputError(
      `There is no stack named "${stack}" in ${await client.config.region()}. Name yours with --stack.`,
    );
  });
  const entries = Object.entries(OUTPUTS).map(([name, description]) => {
    const found = Stacks?.[0].Outputs?.filter((output) => output.Description === description) ?? [];
    if (found.length !== 1)
      throw new InputError(`The stack "${stack}" must hold one Lacuna, and holds ${found.length}.`);
    return [name, found[0].OutputValue];
  });
  return Object.fromEntries(entries);
}
