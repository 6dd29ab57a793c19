// A result quotes its texts, so it is stored encrypted, under a key that is a hash of those texts and is kept nowhere.
// Only a run that has the texts can read it. The cipher also shows any damage.
import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';

export interface Key {
  /** What the value is stored under. It says nothing of the secret. */
  id: string;
  secret: Buffer;
}

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** `inputs` must hold everything that the value depends on. */
export function keyOf(...inputs: unknown[]): Key {
  const digest = hash('sha512', JSON.stringify(inputs), 'buffer');
  return { id: digest.toString('hex', 32, 48), secret: digest.subarray(0, 32) };
}

export function seal({ secret }: Key, value: unknown): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  // JSON would drop fields that are undefined, and so change the order of a report's.
  return Buffer.concat([nonce, cipher.update(serialize(value)), cipher.final(), cipher.getAuthTag()]);
}

/** Nothing if the bytes are damaged, or were sealed with another key. */
export function unseal<Value>({ secret }: Key, sealed: Buffer | undefined): Value | undefined {
  if (!sealed) return undefined;
  try {
    const cipher = createDecipheriv(CIPHER, secret, sealed.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    cipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    return deserialize(Buffer.concat([cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]));
  } catch {
    return undefined;
  }
}
