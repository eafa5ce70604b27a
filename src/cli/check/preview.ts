import { rebalanceTable } from '../../game/reconcile/rebalance/rebalance-table.ts';
import type { Report } from '../../game/reconcile/report.ts';
import { previewWorld } from '../../store/open-world.ts';
import { reading } from '../../store/sql/connect.ts';
import { storeOn } from '../../store/sql/sql-store.ts';
import type { LoadedGame } from '../load-game.ts';

export type Preview = Pick<Report, 'changes' | 'rebalance' | 'costs' | 'losses'>;

/** What starting this game on a store would do to the saved data. Nothing is written. */
export async function previewStore(address: string, world: string, game: LoadedGame): Promise<Preview> {
  // Building the world from its zones has reported the game's exceptions already.
  const options = { ...game, onError: (): void => {} };
  const { changes, rebalance, costs, losses } = await reading(address, (connection) =>
    previewWorld(storeOn(connection), world, options),
  );
  return { changes, rebalance, costs, losses };
}

export function previewLines({ changes, rebalance, costs, losses }: Preview): string[] {
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
  const lines = [
    ...section('In the store, this would change:', changes),
    ...rebalanceTable(rebalance),
    ...section('A server would start only with --force, because of these:', costs),
    ...section('A server would refuse to start, as this would lose saved values:', losses),
  ];
  return lines.length > 0 ? lines : ['No saved thing would change.'];
}
