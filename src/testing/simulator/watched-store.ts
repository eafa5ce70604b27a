import { storeOn } from '../../store/sql/sql-store.ts';
import type { Store } from '../../store/store.ts';
import type { StoreCheck } from './checks/store-check.ts';
import type { Disk } from './disk.ts';

/** The real store, which shows each save to the checks as it is committed. `onSave` is called as one is asked for. */
export function watchedStore(disk: Disk, check: StoreCheck, onSave: () => void): Store {
  const store = storeOn(disk);
  return {
    ...store,
    save(lease, save) {
      onSave();
      const watched = disk.watchedBy((transaction) => check.noteSave(transaction, lease, save));
      return storeOn(watched).save(lease, save);
    },
    takeOver(world, found, leaseMs, save) {
      const watched = disk.watchedBy(async (transaction, isTaken) => {
        if (isTaken) await check.noteSave(transaction, { world, epoch: found.epoch + 1 }, save);
      });
      return storeOn(watched).takeOver(world, found, leaseMs, save);
    },
    fence: (world) => storeOn(disk.watchedBy(async () => check.auditNextCommit())).fence(world),
    rewrite(lease, rewrites) {
      const watched = disk.watchedBy(async () => check.noteRewrites(rewrites));
      return storeOn(watched).rewrite(lease, rewrites);
    },
  };
}
