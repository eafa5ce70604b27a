import { connectInMemory } from '../../src/store/sql/connect.ts';
import { storeOn } from '../../src/store/sql/sql-store.ts';
import { parcelContract } from './contract.ts';

parcelContract(async () => {
  const connection = await connectInMemory({ isShared: true });
  return { store: { ...storeOn(connection), async close() {} }, connection };
});
