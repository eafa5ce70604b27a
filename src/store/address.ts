import { Failure } from '../problems/failure.ts';

export const defaultStore = '.tickwright/world.db';
export const defaultWorld = 'main';

export function kindOf(address: string): 'memory' | 'postgres' | 'file' {
  if (address.toLowerCase() === 'memory' || address === ':memory:') return 'memory';
  if (/^postgres(ql)?:\/\//i.test(address)) return 'postgres';
  // Taken for a file's name, a mistyped URL would start an empty world, and put its password in a path.
  if (/^[a-z][\w+.-]+:\/\/|^postgres(ql)?:/i.test(address))
    throw new Failure('A store is a file, "memory", or a URL that starts with postgres://.');
  return 'file';
}

/** The address without its password, for logs and messages. */
export function describeAddress(address: string): string {
  if (kindOf(address) !== 'postgres') return address;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url) return 'postgres://…';
  // An unescaped `/`, `?` or `#` in a password makes its first part look like the host's port.
  const isMisread = (url.pathname + url.hash + (url.username ? '' : url.search)).includes('@');
  return isMisread ? 'postgres://…' : `postgres://${url.host}${url.pathname}`;
}
