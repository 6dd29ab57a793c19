// Small mocks for the services that have no local server: API Gateway, and one call each of two others.
import { createServer, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Assembly, Json } from './assembly.js';

export function gatewayEvent(method: string, path: string, body?: string): object {
  const requestContext = { domainName: 'api.example.com', stage: '$default', http: { method, path } };
  return {
    version: '2.0',
    rawPath: path,
    rawQueryString: '',
    headers: {},
    requestContext,
    body,
    isBase64Encoded: false,
  };
}

/** Sends each request to the function that the template's routes name. It checks no signatures. */
export function gateway(assembly: Assembly, invoke: (resource: string, event: object) => Promise<Json>): Server {
  const integrations = assembly.all('AWS::ApiGatewayV2::Integration');
  const routes = assembly.all('AWS::ApiGatewayV2::Route').map(({ RouteKey, Target }) => ({
    pattern: new RegExp(`^${RouteKey.replace(/\{\w+\}/, '[^/]+')}$`),
    resource: integrations.find(({ name }) => Target === `integrations/${name}`).IntegrationUri,
  }));
  const refusal = (statusCode: number, message: string): Json => ({
    statusCode,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ message }),
  });
  return createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const { method = '', url = '' } = request;
    const event = gatewayEvent(method, url, await text(request));
    const route = routes.find(({ pattern }) => pattern.test(`${method} ${url}`));
    const reply = route
      ? await invoke(route.resource, event).catch(() => refusal(500, 'Internal Server Error'))
      : refusal(404, 'Not Found');
    response.writeHead(reply.statusCode, reply.headers).end(reply.body);
  });
}

/** `start` returns false for a name that has been used. */
export const stepFunctions = (start: (name: string, input: Json) => boolean): Server =>
  createServer(async (request, response) => {
    const { name, input } = JSON.parse(await text(request));
    const started = start(name, JSON.parse(input));
    response.writeHead(started ? 200 : 400, { 'content-type': 'application/x-amz-json-1.0' });
    response.end(JSON.stringify(started ? { executionArn: name, startDate: 0 } : { __type: 'ExecutionAlreadyExists' }));
  });

export const cloudFormation = (outputs: { Description: string; Value: string }[]): Server =>
  createServer(async (request, response) => {
    if (new URLSearchParams(await text(request)).get('StackName') !== 'Lacuna') {
      return response.writeHead(400).end('<ErrorResponse><Error><Code>ValidationError</Code></Error></ErrorResponse>');
    }
    const members = outputs.map(
      ({ Description, Value }) =>
        `<member><Description>${Description}</Description><OutputValue>${Value}</OutputValue></member>`,
    );
    response.end(
      `<DescribeStacksResponse><DescribeStacksResult><Stacks><member><Outputs>${members.join('')}</Outputs></member></Stacks></DescribeStacksResult></DescribeStacksResponse>`,
    );
  });
