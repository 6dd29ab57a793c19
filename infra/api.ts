import { Duration } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import { HttpApi, HttpMethod, HttpStage, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpIamAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { OPERATION_NAMES, type OperationName } from '../functions/http/schemas.js';
import { vendedLogGroup } from './function.js';
import type { Runtime } from './runtime.js';

/** An HTTP API gives up at 30 seconds, a cold start included. */
const TIMEOUT = Duration.seconds(28);

/** The route and not the path, which a caller could fill with text. */
const ACCESS_LOG = {
  requestId: '$context.requestId',
  time: '$context.requestTime',
  caller: '$context.identity.userArn',
  route: '$context.routeKey',
  status: '$context.status',
  milliseconds: '$context.responseLatency',
  bytes: '$context.responseLength',
};

export class Api extends Construct {
  readonly http: HttpApi;
  readonly functions: Record<OperationName, IFunction>;

  constructor(scope: Construct, id: string, runtime: Runtime) {
    super(scope, id);
    this.http = new HttpApi(this, 'Http', {
      apiName: runtime.service,
      createDefaultStage: false,
      defaultAuthorizer: new HttpIamAuthorizer(),
    });
    new HttpStage(this, 'Stage', {
      httpApi: this.http,
      autoDeploy: true,
      throttle: { rateLimit: runtime.options.requestsPerSecond, burstLimit: runtime.options.burst },
      accessLogSettings: {
        destination: new LogGroupLogDestination(vendedLogGroup(this)),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });

    const functions = OPERATION_NAMES.map((name) => {
      const handler = runtime.editor(this, { bundle: 'api', handler: name, timeout: TIMEOUT });
      this.route(HttpMethod.POST, `/v1/${name}`, handler.function);
      return [name, handler.function];
    });
    this.functions = Object.fromEntries(functions);

    const status = runtime.handler(this, { bundle: 'api', handler: 'status', memoryMb: 512, timeout: TIMEOUT });
    runtime.useLibrary(status).useTable('JOBS_TABLE', runtime.storage.jobs, ['dynamodb:GetItem']);
    for (const path of ['/v1/health', '/v1/models', '/v1/jobs/{id}', '/v1/openapi.json'])
      this.route(HttpMethod.GET, path, status.function);
  }

  private route(method: HttpMethod, path: string, target: IFunction): void {
    this.http.addRoutes({ path, methods: [method], integration: new HttpLambdaIntegration('Lambda', target) });
  }
}
