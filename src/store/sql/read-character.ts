import { retiredNamedBy, type SavedCharacter } from '../../game/characters/saved.ts';
import { ImageTree } from '../../game/image/image-tree.ts';
import { unsealBody } from '../bodies.ts';
import { discard } from '../image/columns.ts';
import type { Transaction } from './connection.ts';
import { findWorld, readImage, type WorldRow } from './read-world.ts';

interface CharacterRow {
  readonly holder: string;
  readonly id: number | null;
  readonly body: Uint8Array | null;
}

/** A character as it was last saved. For one that is in a world, that world's whole image is read. */
export async function readCharacter(
  transaction: Transaction,
  name: string,
): Promise<SavedCharacter | undefined> {
  const sql = 'SELECT holder, id, body FROM store_characters WHERE name = $1';
  const [stored] = await transaction.query<CharacterRow>(sql, [name]);
  if (stored?.body) return JSON.parse(unsealBody({ name, body: stored.body }));
  if (!stored?.id) return undefined;

  const image = await readImage(transaction, (await findWorld(transaction, stored.holder)) as WorldRow);
  const tree = new ImageTree(image);
  const body = tree.rows.find((row) => tree.idOf(row) === stored.id) as number;
  const [location, things] = [
    tree.keyOf(tree.parentOf(body)),
    tree.treeOf(body).map((row) => tree.read(row)),
  ];
  const { components, retired } = image.legend;
  discard(image);
  const named = retiredNamedBy(things, components, (key) => retired.find((record) => record.key === key));
  return { location, things, retired: named };
}
