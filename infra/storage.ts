import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table, type TableProps } from 'aws-cdk-lib/aws-dynamodb';
import { BlockPublicAccess, Bucket, BucketEncryption, type BucketProps, type LifecycleRule } from 'aws-cdk-lib/aws-s3';
import { S3_SERVER_ACCESS_LOGS_USE_BUCKET_POLICY } from 'aws-cdk-lib/cx-api';
import { Construct } from 'constructs';
import { accept } from './accept.js';

const PRIVATE: BucketProps = {
  blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
  encryption: BucketEncryption.S3_MANAGED,
  enforceSSL: true,
  // Also when a first deployment rolls back: CloudFormation cannot delete a bucket that holds models or logs by then.
  // Their names are generated, so those left behind are in no later deployment's way.
  removalPolicy: RemovalPolicy.RETAIN,
};

export class Storage extends Construct {
  /** Models and sentence indexes. */
  readonly library: Bucket;
  readonly input: Bucket;
  /** Jobs' chunks and parts. */
  readonly work: Bucket;
  readonly output: Bucket;
  readonly cache: Table;
  readonly jobs: Table;
  private readonly accessLogs: Bucket;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    // In an app without this flag, CDK would turn the log bucket's ACLs on.
    this.node.setContext(S3_SERVER_ACCESS_LOGS_USE_BUCKET_POLICY, true);
    this.accessLogs = new Bucket(this, 'AccessLogs', {
      ...PRIVATE,
      lifecycleRules: [{ expiration: Duration.days(90) }],
    });
    this.library = this.bucket('Library', true, { noncurrentVersionExpiration: Duration.days(90) });
    // Versioned, so that a job reads the upload that started it even if the key is overwritten.
    this.input = this.bucket('Input', true, { noncurrentVersionExpiration: Duration.days(30) });
    this.work = this.bucket('Work', false, { expiration: Duration.days(3) });
    this.output = this.bucket('Output', false);
    // So that a bucket stays TLS-only after the stack has gone.
    for (const bucket of [this.accessLogs, this.library, this.input, this.work, this.output])
      bucket.policy?.applyRemovalPolicy(RemovalPolicy.RETAIN);

    this.cache = this.table('Cache', 'key');
    accept(this.cache, 'DDB3', 'A cache: all of it can be computed again, so there is nothing to recover.');
    this.jobs = this.table('Jobs', 'id', {
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    });
  }

  private bucket(id: string, versioned: boolean, rule?: LifecycleRule): Bucket {
    return new Bucket(this, id, {
      ...PRIVATE,
      versioned,
      serverAccessLogsBucket: this.accessLogs,
      serverAccessLogsPrefix: `${id.toLowerCase()}/`,
      lifecycleRules: [{ abortIncompleteMultipartUploadAfter: Duration.days(1), ...rule }],
    });
  }

  private table(id: string, key: string, props?: Partial<TableProps>): Table {
    return new Table(this, id, {
      partitionKey: { name: key, type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: 'expiresAt',
      removalPolicy: RemovalPolicy.DESTROY,
      ...props,
    });
  }
}
