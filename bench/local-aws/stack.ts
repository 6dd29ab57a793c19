import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { S3Client } from '@aws-sdk/client-s3';
import { Bucket } from '../../functions/aws/objects.js';
import { OUTPUTS } from '../../functions/aws/outputs.js';
import { jobId, type Upload } from '../../functions/batch/job.js';
import { Assembly, type Json, REGION, resolve } from './assembly.js';
import { type Call, s3Call, targetCall } from './calls.js';
import { cloudFormation, gateway, stepFunctions } from './fronts.js';
import { LocalFunction } from './lambda.js';
import { CREDENTIALS, type LocalServer, listen, startDynamo, startFauxqs, startMinio, type Watch } from './servers.js';
import { createStorage, localDynamo, localS3 } from './storage.js';
import { runWorkflow } from './workflow.js';

/** Stands between the state machine and a function, to make it fail or run twice. */
type Intercept = (handler: string, event: Json, invoke: () => Promise<Json>) => Promise<Json>;

/** The synthesised stack on loopback. S3 is fauxqs, or MinIO if the variable MINIO gives its program. */
export class LocalStack {
  readonly assembly: Assembly;
  readonly minio = process.env.MINIO;
  readonly functions: Record<string, LocalFunction> = {};
  readonly calls: Call[] = [];
  /** By job: whether each succeeded. */
  readonly executions = new Map<string, Promise<boolean>>();
  intercept: Intercept = (_, __, invoke) => invoke();
  endpoint = '';
  /** Points the AWS clients of a process at this stack, and at nothing else. */
  env: Record<string, string> = {};
  private s3!: S3Client;
  private scratch = '';
  private readonly servers: LocalServer[] = [];

  constructor(folder: string) {
    this.assembly = new Assembly(folder);
  }

  async start(): Promise<this> {
    const { assembly, minio } = this;
    this.scratch = await mkdtemp(join(tmpdir(), 'lacuna-stack-'));
    const watch =
      (service: string): Watch =>
      (request) =>
        this.calls.push(service === 's3' ? s3Call(request) : targetCall(service, request));
    const s3 = await this.keep(minio ? startMinio(minio, this.scratch) : startFauxqs(watch('s3')));
    const dynamo = await this.keep(startDynamo(watch('dynamodb')));
    this.endpoint = await this.keep(listen(gateway(assembly, (name, event) => this.named(name).invoke(event))));
    const outputs = Object.values<Json>(resolve(assembly.template.Outputs)).map((output) =>
      output.Description === OUTPUTS.endpoint ? { ...output, Value: this.endpoint } : output,
    );
    this.env = {
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: CREDENTIALS.accessKeyId,
      AWS_SECRET_ACCESS_KEY: CREDENTIALS.secretAccessKey,
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      HOME: this.scratch,
      AWS_ENDPOINT_URL: s3,
      AWS_ENDPOINT_URL_DYNAMODB: dynamo,
      AWS_ENDPOINT_URL_SFN: await this.keep(
        listen(
          stepFunctions((name, input) => this.execute(name, input)),
          watch('states'),
        ),
      ),
      AWS_ENDPOINT_URL_CLOUDFORMATION: await this.keep(listen(cloudFormation(outputs))),
    };
    this.s3 = localS3(s3);
    await createStorage(assembly, this.s3, localDynamo(dynamo), Boolean(minio));
    for (const definition of assembly.functions) {
      const identity = { TMPDIR: this.scratch, ...(!minio && { AWS_ACCESS_KEY_ID: definition.handler }) };
      const NODE_PATH = assembly
        .all('AWS::Lambda::LayerVersion')
        .filter(({ name }) => definition.Layers?.includes(name))
        .map(({ Content }) => join(assembly.assetFolder(Content.S3Key), 'nodejs/node_modules'))
        .join(delimiter);
      const env = { ...definition.Environment.Variables, ...this.env, ...identity, NODE_PATH };
      this.functions[definition.handler] = new LocalFunction(
        definition,
        assembly.assetFolder(definition.Code.S3Key),
        env,
      );
    }
    return this;
  }

  async stop(): Promise<void> {
    for (const one of Object.values(this.functions)) one.kill();
    for (const server of this.servers) server.close();
    await rm(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  bucket(name: 'library' | 'input' | 'work' | 'output'): Bucket {
    return new Bucket(
      this.assembly.all('AWS::S3::Bucket').find((bucket) => bucket.name.includes(`storage${name}`)).name,
      this.s3,
    );
  }

  /** Sends the event that S3 would, and gives the job's id. */
  async notify(upload: Upload, size: number): Promise<string> {
    const { name } = this.bucket('input');
    const key = encodeURIComponent(upload.key).replaceAll('%20', '+').replaceAll('%2F', '/');
    const object = { key, size, eTag: upload.etag, versionId: upload.versionId };
    const [{ NotificationConfiguration }] = this.assembly.all('Custom::S3BucketNotifications');
    const trigger = this.named(NotificationConfiguration.LambdaFunctionConfigurations[0].LambdaFunctionArn);
    await trigger.invoke({
      Records: [{ eventSource: 'aws:s3', eventName: 'ObjectCreated:Put', s3: { bucket: { name }, object } }],
    });
    return jobId(name, upload);
  }

  /** Uploads a file and waits for its job to end. */
  async runJob(key: string, content: Uint8Array | Readable, size = (content as Uint8Array).length): Promise<string> {
    const job = await this.notify({ key, ...(await this.bucket('input').upload(key, content)) }, size);
    await this.executions.get(job);
    return job;
  }

  private execute(name: string, input: Json): boolean {
    if (this.executions.has(name)) return false;
    const definition = JSON.parse(this.assembly.all('AWS::StepFunctions::StateMachine')[0].DefinitionString);
    const invoke = (resource: string, event: Json): Promise<Json> => {
      const target = this.named(resource);
      return this.intercept(target.definition.handler, event, () => target.invoke(event));
    };
    this.executions.set(name, runWorkflow(definition, input, invoke));
    return true;
  }

  private named(name: string): LocalFunction {
    return Object.values(this.functions).find(({ definition }) => definition.name === name) as LocalFunction;
  }

  private async keep(starting: Promise<LocalServer>): Promise<string> {
    const server = await starting;
    this.servers.push(server);
    return server.url;
  }
}
