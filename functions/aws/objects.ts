import type { Readable } from 'node:stream';
import {
  GetObjectCommand,
  HeadObjectCommand,
  NoSuchKey,
  NotFound,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { ModelStore } from '../../shared/base/models/store.js';

/** Without time-outs the SDK waits for ever on a connection that has gone silent. */
export const s3Client = (): S3Client =>
  new S3Client({ requestHandler: { connectionTimeout: 5_000, socketTimeout: 60_000 } });

interface StoredObject {
  bytes: Buffer;
  etag: string;
}

/** The few things that Lacuna does with an S3 bucket. */
export class Bucket {
  constructor(
    readonly name: string,
    readonly client: S3Client,
  ) {}

  /** Undefined if there is no such object. */
  async get(key: string): Promise<StoredObject | undefined> {
    try {
      const reply = await this.client.send(new GetObjectCommand({ Bucket: this.name, Key: key }));
      // Filled in place, because joining chunks would hold a large index twice.
      const bytes = Buffer.alloc(reply.ContentLength ?? 0);
      let filled = 0;
      for await (const chunk of reply.Body as Readable) filled += chunk.copy(bytes, filled);
      return { bytes, etag: reply.ETag as string };
    } catch (error) {
      if (error instanceof NoSuchKey) return undefined;
      throw error;
    }
  }

  /** The object's present version and size, or undefined if there is none. */
  async find(key: string): Promise<{ versionId?: string; etag: string; bytes: number } | undefined> {
    try {
      const reply = await this.client.send(new HeadObjectCommand({ Bucket: this.name, Key: key }));
      return {
        versionId: reply.VersionId,
        etag: (reply.ETag as string).replaceAll('"', ''),
        bytes: reply.ContentLength ?? 0,
      };
    } catch (error) {
      if (error instanceof NotFound) return undefined;
      throw error;
    }
  }

  /** With `version`, exactly that upload, or an error if it is gone. */
  async stream(key: string, version?: { versionId?: string; etag: string }): Promise<Readable> {
    const pin = version && { VersionId: version.versionId, IfMatch: `"${version.etag}"` };
    return (await this.client.send(new GetObjectCommand({ Bucket: this.name, Key: key, ...pin }))).Body as Readable;
  }

  async put(
    key: string,
    body: string | Uint8Array,
    condition?: { IfMatch?: string; IfNoneMatch?: '*' },
  ): Promise<void> {
    await this.client.send(new PutObjectCommand({ Bucket: this.name, Key: key, Body: body, ...condition }));
  }

  /** For content of any size. The object appears whole or not at all. */
  async upload(key: string, body: Readable | Uint8Array): Promise<{ versionId?: string; etag: string }> {
    const reply = await new Upload({ client: this.client, params: { Bucket: this.name, Key: key, Body: body } }).done();
    return { versionId: reply.VersionId, etag: (reply.ETag as string).replaceAll('"', '') };
  }

  /** The names of the folders directly under `prefix`, which ends in a slash. */
  async folders(prefix: string): Promise<string[]> {
    const names: string[] = [];
    const query = { Bucket: this.name, Prefix: prefix, Delimiter: '/' };
    for await (const page of paginateListObjectsV2({ client: this.client }, query)) {
      for (const { Prefix = '' } of page.CommonPrefixes ?? []) names.push(Prefix.slice(prefix.length, -1));
    }
    return names;
  }

  store(prefix: string): ModelStore {
    return { location: `s3://${this.name}/${prefix}`, read: async (file) => (await this.get(prefix + file))?.bytes };
  }
}
