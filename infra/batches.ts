import { Duration, Size, Stack } from 'aws-cdk-lib';
import { EventField, Rule, RuleTargetInput } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { EventType } from 'aws-cdk-lib/aws-s3';
import { LambdaDestination } from 'aws-cdk-lib/aws-s3-notifications';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { DefinitionBody, LogLevel, StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { accept, acceptCdkHelper } from './accept.js';
import { type Handler, vendedLogGroup } from './function.js';
import { WHOLE_FILE_MEMORY_MB } from './options.js';
import type { Runtime } from './runtime.js';
import { type Steps, workflow } from './workflow.js';

const SMALL = { bundle: 'batch', memoryMb: 512, timeout: Duration.seconds(30) } as const;
const LONG = { bundle: 'batch', timeout: Duration.minutes(15) } as const;
const READ_UPLOAD = ['s3:GetObject', 's3:GetObjectVersion'];

export class Batches extends Construct {
  readonly stateMachine: StateMachine;
  /** Events of uploads whose job could not be started. */
  readonly unstarted: Queue;

  constructor(scope: Construct, id: string, runtime: Runtime) {
    super(scope, id);
    const steps = this.steps(runtime);
    this.stateMachine = new StateMachine(this, 'StateMachine', {
      definitionBody: DefinitionBody.fromChainable(workflow(this, steps, runtime.options.batchConcurrency)),
      // Within the life of the work bucket's objects.
      timeout: Duration.days(2),
      logs: { destination: vendedLogGroup(this), level: LogLevel.ALL, includeExecutionData: false },
    });
    accept(this.stateMachine, 'SF2', 'X-Ray does not trace the children of a Distributed Map, where the work is done.');
    accept(
      this.stateMachine,
      'IAM5',
      "Log delivery cannot be scoped; the rest are its own functions' versions and its own executions.",
    );

    this.unstarted = new Queue(this, 'Unstarted', {
      encryption: QueueEncryption.SQS_MANAGED,
      enforceSSL: true,
      retentionPeriod: Duration.days(14),
    });
    accept(this.unstarted, 'SQS3', 'This is itself the queue of failed events.');
    this.startOnUpload(runtime);
    this.reportStoppedExecutions(steps.fail);
  }

  private steps(runtime: Runtime): Steps {
    const { input, work, output, jobs } = runtime.storage;
    // Room for the largest upload, and for the copies that killed attempts leave behind.
    const wholeFile = {
      ...LONG,
      memoryMb: Math.max(WHOLE_FILE_MEMORY_MB, runtime.options.memoryMb),
      disk: Size.gibibytes(6),
    };
    const step = (handler: Handler, ...actions: string[]): IFunction =>
      handler.useTable('JOBS_TABLE', jobs, ['dynamodb:UpdateItem', ...actions]).function;

    const plan = runtime
      .aligner(this, { ...wholeFile, handler: 'plan' })
      .useObjects('INPUT_BUCKET', input, READ_UPLOAD)
      // So that S3 says 404 and not 403 for an upload that is gone.
      .allow(['s3:ListBucket'], input.bucketArn)
      .useObjects('WORK_BUCKET', work, ['s3:PutObject']);
    const worker = runtime
      .editor(this, { ...LONG, handler: 'work' })
      .useObjects('WORK_BUCKET', work, ['s3:GetObject', 's3:PutObject']);
    const merge = runtime
      .aligner(this, { ...wholeFile, handler: 'merge' })
      .useObjects('INPUT_BUCKET', input, READ_UPLOAD)
      .allow(['s3:ListBucket'], input.bucketArn)
      .useObjects('WORK_BUCKET', work, ['s3:GetObject'])
      .useObjects('OUTPUT_BUCKET', output, ['s3:PutObject', 's3:AbortMultipartUpload']);
    return {
      plan: step(plan, 'dynamodb:GetItem'),
      work: step(worker),
      merge: step(merge, 'dynamodb:GetItem'),
      fail: step(runtime.handler(this, { ...SMALL, handler: 'fail' })),
    };
  }

  private startOnUpload(runtime: Runtime): void {
    const { stateMachineArn } = this.stateMachine;
    const trigger = runtime
      .handler(this, { ...SMALL, handler: 'trigger' })
      .useTable('JOBS_TABLE', runtime.storage.jobs, ['dynamodb:PutItem'])
      .set({ STATE_MACHINE_ARN: stateMachineArn })
      .allow(['states:StartExecution'], stateMachineArn).function;
    trigger.configureAsyncInvoke({ onFailure: new SqsDestination(this.unstarted) });
    runtime.storage.input.addEventNotification(EventType.OBJECT_CREATED, new LambdaDestination(trigger));
    for (const child of Stack.of(this).node.children) {
      if (child.node.id.startsWith('BucketNotificationsHandler'))
        acceptCdkHelper(child, "sets a bucket's notifications");
    }
  }

  /** No catcher runs when an execution times out, is stopped, or fails in the reporting step itself. */
  private reportStoppedExecutions(fail: IFunction): void {
    const event = RuleTargetInput.fromObject({
      job: EventField.fromPath('$.detail.name'),
      error: EventField.fromPath('$.detail.status'),
    });
    new Rule(this, 'Stopped', {
      eventPattern: {
        source: ['aws.states'],
        detailType: ['Step Functions Execution Status Change'],
        detail: { stateMachineArn: [this.stateMachine.stateMachineArn], status: ['FAILED', 'TIMED_OUT', 'ABORTED'] },
      },
      targets: [new LambdaFunction(fail, { event })],
    });
  }
}
