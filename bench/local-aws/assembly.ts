// The stack as CDK synthesises it. The local stack takes its code, environments, routes and workflow from here.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { LacunaProps } from '../../infra/options.js';
import { packageFolder } from '../../shared/base/package-folder.js';

// biome-ignore lint/suspicious/noExplicitAny: a template's properties are free-form JSON
export type Json = any;
export const REGION = 'us-east-1';

/** Runs the app as `cdk deploy` would, cdk-nag included. The CDK command itself would call STS. */
export async function synthesise(
  folder: string,
  options: LacunaProps = {},
  encoderFolder = process.env.LACUNA_ENCODER,
): Promise<string> {
  const { context } = JSON.parse(readFileSync(join(packageFolder, 'cdk.json'), 'utf8'));
  const env = {
    PATH: process.env.PATH,
    LACUNA_ENCODER: encoderFolder,
    HF_HUB_OFFLINE: '1',
    CDK_OUTDIR: folder,
    CDK_CONTEXT_JSON: JSON.stringify({ ...context, lacuna: options }),
  };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [join(packageFolder, 'dist/infra/app.js')], {
    env,
  });
  return stdout + stderr;
}

/** A resource's local name stands for its name and its ARN alike. */
const localName = (logicalId: string): string => logicalId.toLowerCase().slice(0, 63);

/** Fills in CloudFormation's references. */
export function resolve(value: Json): Json {
  if (Array.isArray(value)) return value.map(resolve);
  if (typeof value !== 'object' || value === null) return value;
  if (value.Ref) return localName(value.Ref);
  if (value['Fn::GetAtt']) return localName(value['Fn::GetAtt'][0]);
  if (value['Fn::Join']) return resolve(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item)]));
}

export class Assembly {
  readonly template: Json;

  constructor(readonly folder: string) {
    this.template = JSON.parse(readFileSync(join(folder, 'Lacuna.template.json'), 'utf8'));
  }

  /** The resolved properties of each resource of a type, with its local name. */
  all(type: string): Json[] {
    return Object.entries<Json>(this.template.Resources)
      .filter(([, { Type }]) => Type === type)
      .map(([id, { Properties, DeletionPolicy }]) => ({ ...resolve(Properties), DeletionPolicy, name: localName(id) }));
  }

  /** Lacuna's own, each with the name of its export. */
  get functions(): Json[] {
    return this.all('AWS::Lambda::Function')
      .filter(({ Description }) => Description?.startsWith('Lacuna: '))
      .map((one) => ({ ...one, handler: one.Handler.split('.')[1] }));
  }

  statementsOf(role: string): Json[] {
    return this.all('AWS::IAM::Policy').flatMap(({ Roles, PolicyDocument }) =>
      Roles.includes(role) ? PolicyDocument.Statement : [],
    );
  }

  assetFolder(zip: string): string {
    return join(this.folder, `asset.${zip.replace(/\.zip$/, '')}`);
  }
}
