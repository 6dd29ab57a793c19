import { UndiciHttpHandler } from '@smithy/undici-http-handler';
import { EnvHttpProxyAgent } from 'undici';

const STALL_MS = 60_000;

/** For an AWS client, which would otherwise ignore `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. */
export const proxiedRequestHandler = (): UndiciHttpHandler =>
  new UndiciHttpHandler({ dispatcher: new EnvHttpProxyAgent({ headersTimeout: STALL_MS, bodyTimeout: STALL_MS }) });
