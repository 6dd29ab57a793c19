import { Size, Stack } from 'aws-cdk-lib';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, type ISource } from 'aws-cdk-lib/aws-s3-deployment';
import type { Construct } from 'constructs';
import { acceptCdkHelper } from './accept.js';
import { logGroup } from './function.js';

const JOB = 'copies models to the library';

export interface Library {
  bucket: IBucket;
  /** Binds the function that copies to it. */
  memoryQuotaMb: number;
}

/** Copies files to a prefix at deployment, and leaves them there when the prefix changes. */
export function copyToLibrary(scope: Construct, source: ISource, library: Library, prefix: string): void {
  const copy = new BucketDeployment(scope, 'Copy', {
    sources: [source],
    destinationBucket: library.bucket,
    destinationKeyPrefix: prefix,
    prune: false,
    retainOnDelete: true,
    memoryLimit: Math.min(1024, library.memoryQuotaMb),
    ephemeralStorageSize: Size.gibibytes(1),
    logGroup: logGroup(scope, 'Logs'),
  });
  acceptCdkHelper(copy, JOB);
  // The function itself stands at the top of the stack, shared by all deployments of its size.
  acceptCdkHelper(copy.handlerRole.node.scopes[Stack.of(scope).node.scopes.length], JOB);
}
