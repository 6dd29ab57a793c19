import { setTimeout as sleep } from 'node:timers/promises';
import { BatchGetCommand, BatchWriteCommand, type DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import type { Cache } from '../../shared/base/cache.js';

// DynamoDB's caps on one BatchGetItem and one BatchWriteItem.
const KEYS_PER_READ = 100;
const ITEMS_PER_WRITE = 25;
/** Well under the 400 KB cap on an item: writes are billed by the kilobyte, so larger values cost more than they save. */
const MAX_VALUE_BYTES = 64_000;
const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 25;
const TIMEOUT_MS = 1_500;
/** After a fault the table is left alone, so that an outage costs one time-out and not one for each call. */
const REST_MS = 10_000;

interface DynamoCacheOptions {
  client: DynamoDBDocumentClient;
  table: string;
  lifetimeSeconds: number;
  onRead(hits: number, misses: number): void;
  onFault(error: unknown): void;
}

/** Sends one batch, and returns what DynamoDB left unprocessed. */
type Send<Item> = (batch: Item[], abortSignal: AbortSignal) => Promise<Item[]>;

export const epochSeconds = (): number => Math.floor(Date.now() / 1000);

async function sendUntilProcessed<Item>(batch: Item[], send: Send<Item>, signal: AbortSignal): Promise<void> {
  let left = await send(batch, signal);
  for (let attempt = 1; left.length > 0 && attempt < ATTEMPTS; attempt++) {
    await sleep(Math.random() * FIRST_BACKOFF_MS * 2 ** attempt);
    left = await send(left, signal);
  }
}

export function dynamoCache({ client, table, lifetimeSeconds, onRead, onFault }: DynamoCacheOptions): Cache {
  let restUntil = 0;

  async function inBatches<Item>(items: Item[], size: number, send: Send<Item>): Promise<void> {
    if (items.length === 0 || Date.now() < restUntil) return;
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const batches = Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
      items.slice(i * size, (i + 1) * size),
    );
    const outcomes = await Promise.allSettled(batches.map((batch) => sendUntilProcessed(batch, send, signal)));
    const fault = outcomes.find((outcome) => outcome.status === 'rejected');
    if (!fault) return;
    restUntil = Date.now() + REST_MS;
    onFault(fault.reason);
  }

  return {
    async getMany(keys) {
      const found = new Map<string, string>();
      const distinct: Record<string, unknown>[] = [...new Set(keys)].map((key) => ({ key }));
      await inBatches(distinct, KEYS_PER_READ, async (Keys, abortSignal) => {
        const reply = await client.send(new BatchGetCommand({ RequestItems: { [table]: { Keys } } }), { abortSignal });
        for (const { key, value, expiresAt } of reply.Responses?.[table] ?? []) {
          // DynamoDB may take days to delete an expired item.
          if (expiresAt > epochSeconds()) found.set(key, value);
        }
        return reply.UnprocessedKeys?.[table]?.Keys ?? [];
      });
      onRead(found.size, distinct.length - found.size);
      return found;
    },

    async setMany(entries) {
      const expiresAt = epochSeconds() + lifetimeSeconds;
      const requests: object[] = [...entries]
        .filter(([, value]) => Buffer.byteLength(value) <= MAX_VALUE_BYTES)
        .map(([key, value]) => ({ PutRequest: { Item: { key, value, expiresAt } } }));
      await inBatches(requests, ITEMS_PER_WRITE, async (batch, abortSignal) => {
        const reply = await client.send(new BatchWriteCommand({ RequestItems: { [table]: batch } }), { abortSignal });
        return reply.UnprocessedItems?.[table] ?? [];
      });
    },
  };
}
