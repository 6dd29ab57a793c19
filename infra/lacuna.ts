import { CfnOutput } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import type { Alarm } from 'aws-cdk-lib/aws-cloudwatch';
import { Grant, type IGrantable } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { IStateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { OUTPUTS, type OutputName } from '../functions/aws/outputs.js';
import { Api } from './api.js';
import { Batches } from './batches.js';
import { noteMemory } from './memory-notes.js';
import { Monitoring } from './monitoring.js';
import { type LacunaProps, stackOptions } from './options.js';
import { Runtime } from './runtime.js';

export type { LacunaProps };

/** Lacuna on AWS: the HTTP API, the batch path, their storage and their alarms. */
export class Lacuna extends Construct {
  readonly api: HttpApi;
  /** Each also takes a request body as its event, for direct invocation. */
  readonly functions: Api['functions'];
  readonly libraryBucket: IBucket;
  readonly inputBucket: IBucket;
  readonly outputBucket: IBucket;
  readonly stateMachine: IStateMachine;
  readonly alarms: Alarm[];

  constructor(scope: Construct, id: string, props: LacunaProps = {}) {
    super(scope, id);
    const runtime = new Runtime(this, stackOptions(props));
    noteMemory(this, props, runtime.options);
    const api = new Api(this, 'Api', runtime);
    const batches = new Batches(this, 'Batches', runtime);
    this.api = api.http;
    this.functions = api.functions;
    this.libraryBucket = runtime.storage.library;
    this.inputBucket = runtime.storage.input;
    this.outputBucket = runtime.storage.output;
    this.stateMachine = batches.stateMachine;
    this.alarms = new Monitoring(this, 'Monitoring', runtime, api, batches).alarms;

    this.output('endpoint', this.api.apiEndpoint);
    this.output('libraryBucket', this.libraryBucket.bucketName);
    this.output('inputBucket', this.inputBucket.bucketName);
    this.output('outputBucket', this.outputBucket.bucketName);
  }

  /** Lets `grantee` call every route of the API. */
  grantInvoke(grantee: IGrantable): Grant {
    return Grant.addToPrincipal({
      grantee,
      actions: ['execute-api:Invoke'],
      resourceArns: [this.api.arnForExecuteApi()],
    });
  }

  private output(name: OutputName, value: string): void {
    new CfnOutput(this, name, { value, description: OUTPUTS[name] });
  }
}
