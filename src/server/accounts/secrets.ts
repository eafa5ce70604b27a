import { createHash, randomBytes } from 'node:crypto';
import type * as Argon2 from '@node-rs/argon2';
import { loadNativePackage } from '../../problems/native-package.ts';

const SHORTEST_PASSWORD = 8;

export interface Hasher {
  hash(password: string): Promise<string>;
  verify(hashed: string, password: string): Promise<boolean>;
}

/** Argon2id at the library's cost (19 MiB, two passes), on Node's thread pool. */
export function loadArgon2(): Hasher {
  const { hash, verify } = loadNativePackage<typeof Argon2>('@node-rs/argon2', 'to hash passwords');
  return { hash: (password) => hash(password), verify: (hashed, password) => verify(hashed, password) };
}

/** One password has several spellings, by the keyboard that its accents were typed on. */
export function normalPassword(typed: string): string {
  return typed.normalize('NFKC');
}

/** What is wrong with a new password, if anything. */
export function weaknessOf(password: string): string | undefined {
  if ([...password].length >= SHORTEST_PASSWORD) return undefined;
  return `A password needs at least ${SHORTEST_PASSWORD} characters.`;
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token is too long to guess, so a fast hash is enough, and comparing hashes leaks nothing by its timing. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
