import type { Command } from 'commander';
import { withAws } from '../aws/load.js';
import { examples } from '../help.js';

export function register(program: Command): void {
  program
    .command('quotas')
    .description("before deploying, read an AWS account's Lambda quotas and suggest the stack's options")
    .addHelpText('after', examples('AWS_PROFILE=work AWS_REGION=eu-west-1 lacuna quotas'))
    .action(() =>
      withAws(
        () => import('../aws/quotas.js'),
        ({ quotas }) => quotas(),
      ),
    );
}
