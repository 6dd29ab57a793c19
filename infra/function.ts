import { type Duration, Names, RemovalPolicy, type Size, Stack } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as LambdaFunction, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import type { Environment } from '../functions/aws/environment.js';
import { accept } from './accept.js';
import { type Bundle, bundleFolder } from './bundles.js';

export const logGroup = (scope: Construct, id: string, logGroupName?: string): LogGroup =>
  new LogGroup(scope, id, {
    logGroupName,
    retention: RetentionDays.THREE_MONTHS,
    removalPolicy: RemovalPolicy.DESTROY,
  });

/** For logs that a service delivers. Under this prefix they do not use up the account's log resource policy. */
export const vendedLogGroup = (scope: Construct): LogGroup =>
  logGroup(scope, 'Logs', `/aws/vendedlogs/${Stack.of(scope).stackName}/${Names.uniqueId(scope)}`);

export interface HandlerProps {
  bundle: Bundle;
  /** One of its exports. */
  handler: string;
  memoryMb: number;
  timeout: Duration;
  disk?: Size;
  /** The default is Arm, which costs less. */
  architecture?: Architecture;
  /** The dimension of its metrics. */
  service: string;
}

/** A Lambda function whose role starts with nothing but the right to write its own log. */
export class Handler extends Construct {
  readonly function: LambdaFunction;
  private readonly role: Role;

  constructor(scope: Construct, id: string, props: HandlerProps) {
    super(scope, id);
    const logs = logGroup(this, 'Logs');
    this.role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    logs.grantWrite(this.role);
    this.function = new LambdaFunction(this, 'Function', {
      description: `Lacuna: ${props.handler}`,
      code: Code.fromAsset(bundleFolder(props.bundle)),
      handler: `index.${props.handler}`,
      runtime: Runtime.NODEJS_24_X,
      architecture: props.architecture ?? Architecture.ARM_64,
      memorySize: props.memoryMb,
      timeout: props.timeout,
      ephemeralStorageSize: props.disk,
      role: this.role,
      logGroup: logs,
      environment: { POWERTOOLS_SERVICE_NAME: props.service },
    });
    accept(
      this.function,
      'L1',
      'Node 24 is the newest runtime that the bundles are tested on; it is supported to April 2028.',
    );
  }

  set(variables: Partial<Environment>): this {
    for (const [name, value] of Object.entries(variables)) this.function.addEnvironment(name, value);
    return this;
  }

  allow(actions: string[], resource: string): this {
    this.role.addToPrincipalPolicy(new PolicyStatement({ actions, resources: [resource] }));
    return this;
  }

  useObjects(variable: keyof Environment, bucket: IBucket, actions: string[]): this {
    accept(this.role, 'IAM5', "The only wildcards are object keys within one of Lacuna's own buckets.");
    return this.set({ [variable]: bucket.bucketName }).allow(actions, bucket.arnForObjects('*'));
  }

  useTranslate(): this {
    accept(this.role, 'IAM5', 'TranslateText acts on no resource, so it cannot be scoped.');
    return this.allow(['translate:TranslateText'], '*');
  }

  useTable(variable: keyof Environment, table: ITable, actions: string[]): this {
    return this.set({ [variable]: table.tableName }).allow(actions, table.tableArn);
  }
}
