import { hash } from 'node:crypto';

/** The start of a SHA-256, in base64url. Posted buttons and stored records hold these, so it must never change. */
export function shortHash(data: string | Buffer, length: number): string {
  return hash('sha256', data, 'base64url').slice(0, length);
}
