import type { Archetype } from '../../content/archetype.ts';

/** In a store of version 0.1.0, only a vault lies in a character with a bank's record and no units. This gives its name. */
export function releasedVaultName(record: Archetype | undefined, amount: number): string | undefined {
  const bank = amount === 0 ? record?.components.Bank : undefined;
  return bank && String(bank.name).toLowerCase();
}
