// The local servers check no permissions. Each function signs with its own name, so its calls can be checked after.
import type { IncomingMessage } from 'node:http';

export interface Call {
  caller: string;
  action: string;
  /** Known for S3 only. */
  resource?: string;
}

const callerOf = ({ headers }: IncomingMessage): string =>
  /Credential=([^/]+)/.exec(headers.authorization ?? '')?.[1] ?? '';

export function s3Call(request: IncomingMessage): Call {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://s3');
  const resource = pathname.replace(/^\/|\/$/g, '');
  const read = !resource.includes('/')
    ? 'ListBucket'
    : searchParams.has('versionId')
      ? 'GetObjectVersion'
      : 'GetObject';
  const action = { GET: read, HEAD: read, DELETE: 'AbortMultipartUpload' }[request.method as string] ?? 'PutObject';
  return { caller: callerOf(request), action: `s3:${action}`, resource };
}

export const targetCall = (service: string, request: IncomingMessage): Call => ({
  caller: callerOf(request),
  action: `${service}:${String(request.headers['x-amz-target']).split('.')[1]}`,
});
