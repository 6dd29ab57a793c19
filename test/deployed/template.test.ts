import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Template } from 'aws-cdk-lib/assertions';
import { CloudAssembly } from 'aws-cdk-lib/cx-api';
import { build } from 'esbuild';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { Assembly, type Json, synthesise } from '../../bench/local-aws/assembly.js';
import { OPERATION_NAMES } from '../../functions/http/schemas.js';
import { type LacunaProps, stackOptions, stackOptionsSchema } from '../../infra/options.js';
import { embeddedFolder } from '../../shared/base/models/model.js';

const assembly = new Assembly(inject('assembly'));
const handlerOf = (name: string) => assembly.functions.find((one) => one.name === name).handler;
const memoriesOf = (stack: Assembly): number[] =>
  stack.all('AWS::Lambda::Function').map(({ MemorySize = 128 }) => MemorySize);
const notesOf = ({ folder }: Assembly): unknown[] =>
  new CloudAssembly(folder)
    .getStackByName('Lacuna')
    .messages.flatMap(({ level, entry }) => (level === 'info' ? [entry.data] : []));

it('synthesises with no warning, cdk-nag finding or dependency cycle', () => {
  expect(inject('synthesisOutput')).toBe('');
  expect(JSON.parse(readFileSync(join(assembly.folder, 'validation-report.json'), 'utf8')).pluginReports).toEqual([]);
  expect(() => Template.fromJSON(assembly.template)).not.toThrow();
});

describe('wiring', () => {
  it('sends each route, IAM-authorised, to its own function', () => {
    const integrations = assembly.all('AWS::ApiGatewayV2::Integration');
    const routes = assembly.all('AWS::ApiGatewayV2::Route').map(({ RouteKey, AuthorizationType, Target }) => {
      const { IntegrationUri } = integrations.find(({ name }) => Target.endsWith(name));
      return `${RouteKey} ${AuthorizationType} ${handlerOf(IntegrationUri)}`;
    });
    expect(routes).toEqual([
      ...OPERATION_NAMES.map((name) => `POST /v1/${name} AWS_IAM ${name}`),
      ...['health', 'models', 'jobs/{id}', 'openapi.json'].map((path) => `GET /v1/${path} AWS_IAM status`),
    ]);
  });

  it('throttles the API', () => {
    const [{ DefaultRouteSettings }] = assembly.all('AWS::ApiGatewayV2::Stage');
    expect(DefaultRouteSettings).toEqual({ ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100 });
  });

  it('starts jobs from the input bucket alone, and keeps events that fail', () => {
    expect(assembly.all('Custom::S3BucketNotifications').map(({ BucketName }) => BucketName)).toEqual([
      expect.stringContaining('input'),
    ]);
    const [{ FunctionName, DestinationConfig }] = assembly.all('AWS::Lambda::EventInvokeConfig');
    expect([handlerOf(FunctionName), DestinationConfig.OnFailure.Destination]).toEqual([
      'trigger',
      assembly.all('AWS::SQS::Queue')[0].name,
    ]);
  });

  it('maps in distributed mode, logs no state, and hears of stopped executions', () => {
    const [{ DefinitionString, LoggingConfiguration }] = assembly.all('AWS::StepFunctions::StateMachine');
    expect(JSON.parse(DefinitionString).States.Chunks.ItemProcessor.ProcessorConfig.Mode).toBe('DISTRIBUTED');
    expect(LoggingConfiguration.IncludeExecutionData).toBe(false);
    const [{ EventPattern, Targets }] = assembly.all('AWS::Events::Rule');
    expect([EventPattern.detail.status, handlerOf(Targets[0].Arn)]).toEqual([
      ['FAILED', 'TIMED_OUT', 'ABORTED'],
      'fail',
    ]);
  });

  it('keeps buckets private, encrypted and in being after the stack', () => {
    const buckets = assembly.all('AWS::S3::Bucket');
    expect(buckets.filter((one) => one.VersioningConfiguration).map(({ name }) => /library|input/.test(name))).toEqual([
      true,
      true,
    ]);
    for (const bucket of buckets) {
      expect(Object.values(bucket.PublicAccessBlockConfiguration)).toEqual([true, true, true, true]);
      expect(bucket).toMatchObject({ BucketEncryption: {}, DeletionPolicy: 'Retain' });
    }
  });

  it('expires items, and has alarms and a dashboard', () => {
    const lifetimes = assembly.all('AWS::DynamoDB::Table').map((table) => table.TimeToLiveSpecification);
    expect(lifetimes).toEqual(Array(2).fill({ AttributeName: 'expiresAt', Enabled: true }));
    expect(assembly.all('AWS::CloudWatch::Alarm')).toHaveLength(5);
    expect(assembly.all('AWS::CloudWatch::Dashboard')).toHaveLength(1);
  });

  it("refuses defaults that a function's environment cannot hold", () => {
    const { error } = stackOptionsSchema.safeParse({ defaults: { doNotTranslate: ['x'.repeat(4000)] } });
    expect(error?.message).toContain('lacuna.options.json');
  });
});

describe('rolling back, updating and deleting', () => {
  const resources = Object.entries<Json>(assembly.template.Resources);
  const isKept = ({ DeletionPolicy = '' }: Json): boolean => DeletionPolicy.startsWith('Retain');

  it("never deletes a bucket, its policy or jobs' status, and keeps nothing else", () => {
    const kept = resources.filter(([, resource]) => isKept(resource));
    expect(kept.map(([, one]) => `${one.Type} ${one.DeletionPolicy} ${one.UpdateReplacePolicy}`).sort()).toEqual([
      'AWS::DynamoDB::Table RetainExceptOnCreate Retain',
      ...Array(5).fill('AWS::S3::Bucket Retain Retain'),
      ...Array(5).fill('AWS::S3::BucketPolicy Retain Retain'),
    ]);
    expect(assembly.all('AWS::DynamoDB::Table').find(isKept).name).toContain('jobs');
    expect(assembly.all('Custom::CDKBucketDeployment')).toMatchObject([{ RetainOnDelete: true, Prune: false }]);
  });

  it('leaves behind nothing with a fixed name, which a second deployment would meet', () => {
    const names = resources.flatMap(([, one]) => (isKept(one) ? Object.keys(one.Properties) : []));
    expect(names.filter((name) => name.endsWith('Name'))).toEqual([]);
  });

  // Written from the template of release 0.1.0. A new id, name or key would make CloudFormation replace the resource.
  it('replaces nothing that holds data in a stack of release 0.1.0', () => {
    const identities = resources.map(([id, { Type, Properties = {} }]) => {
      const { BucketName, TableName, KeySchema, LogGroupName, QueueName, StateMachineName, StateMachineType } =
        Properties;
      const fixed = { BucketName, TableName, KeySchema, LogGroupName, QueueName, StateMachineName, StateMachineType };
      return [id, JSON.parse(JSON.stringify({ Type, ...fixed }))];
    });
    const released = JSON.parse(readFileSync('test/stored/fixtures/stack-0.1.0.json', 'utf8'));
    expect(Object.fromEntries(identities.filter(([id]) => id in released))).toEqual(released);
  });
});

describe('a new account', () => {
  it('has room for the API beside two jobs, in a concurrency of 10', () => {
    const [{ DefinitionString }] = assembly.all('AWS::StepFunctions::StateMachine');
    expect(2 * JSON.parse(DefinitionString).States.Chunks.MaxConcurrency).toBeLessThan(10);
    // Lambda refuses to reserve any of so little.
    expect(assembly.all('AWS::Lambda::Function').filter((one) => one.ReservedConcurrentExecutions)).toEqual([]);
  });

  it('is told of the cap on memory before anything is created', () => {
    expect(notesOf(assembly)).toEqual([expect.stringMatching(/3008 MB.*"memoryQuotaMb"/)]);
    expect(Math.max(...memoriesOf(assembly))).toBe(3008);
  });

  it("holds every function within a cap of 512 MB, CDK's own too", async () => {
    const folder = mkdtempSync(join(tmpdir(), 'lacuna-assembly-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    expect(await synthesise(folder, { memoryQuotaMb: 512 })).toBe('');
    const capped = new Assembly(folder);
    expect(Math.max(...memoriesOf(capped))).toBe(512);
    expect(notesOf(capped)).toEqual([expect.stringContaining('leaves it out')]);
  });

  it.each<[LacunaProps, string]>([
    [{ memoryQuotaMb: 512, memoryMb: 1024 }, 'more than memoryQuotaMb'],
    [{ memoryQuotaMb: 512, encoder: true }, 'at least 1024'],
  ])('refuses options that cannot work there: %j', (props, cause) => {
    expect(() => stackOptions(props)).toThrow(cause);
  });
});

describe('permissions', () => {
  const LIBRARY = ['library GetObject', 'library ListBucket'];
  const EDITOR = [...LIBRARY, 'cache BatchGetItem', 'cache BatchWriteItem'];
  const UPLOAD = ['input GetObject', 'input GetObjectVersion', 'input ListBucket', 'jobs GetItem', 'jobs UpdateItem'];

  it.each<[string, string[]]>([
    ...OPERATION_NAMES.map((name): [string, string[]] => [name, EDITOR]),
    ['status', [...LIBRARY, 'jobs GetItem']],
    [
      'trigger',
      [
        'jobs PutItem',
        'statemachine StartExecution',
        'unstarted GetQueueAttributes',
        'unstarted GetQueueUrl',
        'unstarted SendMessage',
      ],
    ],
    ['plan', [...LIBRARY, ...UPLOAD, 'work PutObject']],
    ['work', [...EDITOR, 'work GetObject', 'work PutObject', 'jobs UpdateItem']],
    ['merge', [...LIBRARY, ...UPLOAD, 'work GetObject', 'output PutObject', 'output AbortMultipartUpload']],
    ['fail', ['jobs UpdateItem']],
  ])('gives %s only what it needs', (handler, needs) => {
    const { Role } = assembly.functions.find((one) => one.handler === handler);
    const granted = assembly.statementsOf(Role).flatMap(({ Action, Resource }) =>
      [Resource].flat().flatMap((resource) => {
        const name = /(logs|library|input|work|output|cache|jobs|statemachine|unstarted)[0-9a-f]{8}/.exec(
          resource,
        )?.[1];
        return [Action].flat().map((action) => `${name} ${action.split(':')[1]}`);
      }),
    );
    expect(granted.sort()).toEqual([...needs, 'logs CreateLogStream', 'logs PutLogEvents'].sort());
    expect(assembly.all('AWS::IAM::Role').find(({ name }) => name === Role).ManagedPolicyArns).toBeUndefined();
  });
});

it('lets only the functions that edit call Amazon Translate, when it is chosen', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lacuna-assembly-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(await synthesise(folder, { encoder: false, translator: 'amazon', translatorBudget: { calls: 9 } })).toBe('');
  const chosen = new Assembly(folder);
  const translating = chosen.functions.flatMap(({ handler, Role, Environment }) => {
    const actions = chosen.statementsOf(Role).flatMap(({ Action }) => Action);
    const allowed = actions.filter((action) => action.startsWith('translate:'));
    const budget = Environment.Variables.TRANSLATOR_BUDGET;
    return allowed.length > 0 || budget ? `${handler} ${allowed} ${budget}` : [];
  });
  expect(translating).toEqual(
    ['edit', 'passages', 'work'].map((name) => `${name} translate:TranslateText {"calls":9}`),
  );
});

describe('assets', () => {
  const bundles = [...new Set(assembly.functions.map(({ Code }) => assembly.assetFolder(Code.S3Key)))];

  it.each(bundles)('has a bundle of JavaScript and WebAssembly alone, which needs only Node: %#', async (folder) => {
    const files = readdirSync(folder);
    expect(files.filter((file) => !file.endsWith('.js'))).toEqual(['index_bg.wasm', 'package.json']);
    // Under the limit on a zipped package, even unzipped.
    expect(files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0)).toBeLessThan(50e6);
    const { metafile } = await build({
      entryPoints: [join(folder, 'index.js')],
      bundle: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
      write: false,
      metafile: true,
      logLevel: 'silent',
    });
    const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
    expect(imports.filter((path) => !isBuiltin(path))).toEqual([]);
  });

  it('holds the embedded models as files', () => {
    const [{ SourceObjectKeys }] = assembly.all('Custom::CDKBucketDeployment');
    const entries = readdirSync(assembly.assetFolder(SourceObjectKeys[0]), { withFileTypes: true });
    expect(entries.filter((entry) => entry.isFile()).map(({ name }) => name)).toEqual(readdirSync(embeddedFolder()));
  });
});
