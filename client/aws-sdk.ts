// What the client takes from the AWS SDK. The build replaces this module with a bundle, so that it needs no package.
export { Translate } from '@aws-sdk/client-translate';
export { defaultProvider } from '@aws-sdk/credential-provider-node';
export { proxiedRequestHandler } from './proxy.js';
