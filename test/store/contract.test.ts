import { describe } from 'vitest';
import { connectInMemory } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { storeContract } from './contract.ts';

describe('on SQLite', () => {
  storeContract(async () => {
    const connection = await connectInMemory({ isShared: true, now: () => 1_000_000_000 });
    return { connection, store: storeOn(connection) };
  });
});
