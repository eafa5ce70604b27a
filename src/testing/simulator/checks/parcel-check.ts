import type { Transaction } from '../../../store/sql/connection.ts';
import type { SaveBase } from '../../../store/store.ts';

/** Follows every parcel from the save that sends it to the save that takes it. The ledger misses those with no things. */
export class ParcelCheck {
  private readonly onTheWay = new Set<number>();

  constructor(private readonly violate: (what: string) => void) {}

  /** Once for each save, as it is committed. */
  async noteSave(transaction: Transaction, { sent, taken }: SaveBase): Promise<void> {
    if (sent.length + taken.length === 0) return;
    for (const { id } of sent) this.onTheWay.add(id);
    for (const { id } of taken)
      if (!this.onTheWay.delete(id)) this.violate(`The parcel ${id} arrived twice.`);

    const rows = await transaction.query<{ id: number }>('SELECT id FROM store_parcels');
    const stored = new Set(rows.map(({ id }) => id));
    for (const id of this.onTheWay)
      if (!stored.delete(id))
        this.violate(`The parcel ${id} was sent and has not arrived, but is not in the store.`);
    for (const id of stored) this.violate(`The parcel ${id} has arrived, but is still in the store.`);
  }
}
