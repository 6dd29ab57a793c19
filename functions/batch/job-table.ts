import { ConditionalCheckFailedException } from '@aws-sdk/client-dynamodb';
import {
  type DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  UpdateCommand,
  type UpdateCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { epochSeconds } from '../aws/dynamo-cache.js';
import { noCounts, type OutcomeCounts } from '../counts.js';
import type { BatchJob, Upload } from './job.js';

/** As long as Step Functions remembers an execution's name, and so refuses to run a job twice. */
const LIFETIME_SECONDS = 90 * 86_400;

/** The counts stand at the top level, where an update can add to them. */
interface JobRecord extends OutcomeCounts, Pick<BatchJob, 'id' | 'state' | 'createdAt' | 'reason' | 'output'> {
  upload: Upload;
  bytes: number;
  total?: number;
  expiresAt: number;
}

type Update = Pick<
  UpdateCommandInput,
  'UpdateExpression' | 'ConditionExpression' | 'ExpressionAttributeNames' | 'ExpressionAttributeValues'
>;

/** False if the write's condition did not hold. */
const applied = (write: Promise<unknown>): Promise<boolean> =>
  write.then(
    () => true,
    (error) => (error instanceof ConditionalCheckFailedException ? false : Promise.reject(error)),
  );

/** `#name` and `:name` for each field, since many plain words are reserved in expressions. */
const placeholders = (fields: object, prefix: string, valueFor: (name: string, value: unknown) => unknown): object =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [prefix + name, valueFor(name, value)]));

/** Jobs' status. Every write is conditional, so a repeated event or step changes nothing twice. */
export class JobTable {
  constructor(
    private readonly client: DynamoDBDocumentClient,
    private readonly table: string,
  ) {}

  async create(id: string, upload: Upload, bytes: number): Promise<void> {
    const times = { createdAt: new Date().toISOString(), expiresAt: epochSeconds() + LIFETIME_SECONDS };
    const Item: JobRecord = { id, state: 'queued', upload, bytes, ...times, ...noCounts() };
    const put = new PutCommand({ TableName: this.table, Item, ConditionExpression: 'attribute_not_exists(id)' });
    await applied(this.client.send(put));
  }

  async get(id: string): Promise<JobRecord | undefined> {
    const { Item } = await this.client.send(
      new GetCommand({ TableName: this.table, Key: { id }, ConsistentRead: true }),
    );
    return Item && Item.expiresAt > epochSeconds() ? (Item as JobRecord) : undefined;
  }

  async require(id: string): Promise<JobRecord> {
    const record = await this.get(id);
    if (!record) throw new Error(`BatchJob ${id} has no record`);
    return record;
  }

  /** Changes a job that has not ended, so the first reason for a failure is the one that stays. */
  advance(
    id: string,
    fields: Pick<JobRecord, 'state' | 'total' | 'reason' | 'output'> & Partial<OutcomeCounts>,
  ): Promise<boolean> {
    return this.update(id, fields, {
      UpdateExpression: `SET ${Object.keys(fields)
        .map((name) => `#${name} = :${name}`)
        .join(', ')}`,
      ConditionExpression: '#state IN (:queued, :running)',
      ExpressionAttributeValues: { ':queued': 'queued', ':running': 'running' },
    });
  }

  /** False if the chunk was counted before. */
  countChunk(id: string, chunk: number, counts: OutcomeCounts): Promise<boolean> {
    return this.update(id, counts, {
      UpdateExpression: `ADD counted :chunks, ${Object.keys(counts)
        .map((name) => `#${name} :${name}`)
        .join(', ')}`,
      ConditionExpression: 'attribute_exists(id) AND NOT contains(counted, :chunk)',
      ExpressionAttributeValues: { ':chunk': chunk, ':chunks': new Set([chunk]) },
    });
  }

  private update(id: string, fields: object, update: Update): Promise<boolean> {
    const command = new UpdateCommand({
      TableName: this.table,
      Key: { id },
      ...update,
      ExpressionAttributeNames: { ...placeholders(fields, '#', (name) => name) },
      ExpressionAttributeValues: {
        ...placeholders(fields, ':', (_, value) => value),
        ...update.ExpressionAttributeValues,
      },
    });
    return applied(this.client.send(command));
  }
}

export function statusOf({ id, state, upload, createdAt, total, reason, output, ...record }: JobRecord): BatchJob {
  const { ok, edited, review, retranslate, failed } = record;
  // The final counts also hold the rows that could not be read, which no worker saw.
  const progress = { done: state === 'succeeded' ? (total ?? 0) : ok + edited + review + retranslate + failed, total };
  return {
    id,
    state,
    key: upload.key,
    createdAt,
    progress,
    counts: { ok, edited, review, retranslate, failed },
    reason,
    output,
  };
}
