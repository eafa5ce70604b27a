import { retiredNamedBy, type SavedCharacter, type SavedThing } from '../../game/characters/saved.ts';
import { ImageTree } from '../../game/image/image-tree.ts';
import { type Head, IDS_SKIPPED, type Image, type Row } from '../../game/image/world-state.ts';
import type { ColumnSlice, Patch } from './patch.ts';

/**
 * Takes the characters out of a fenced world's image, with no content to go by. Each leaves behind a guest with no
 * units, which holds their unique things, so that the ordinary logout sends those home when the world next starts.
 */
export class CharacterRelease {
  readonly characters: SavedCharacter[] = [];
  readonly patch: Patch;
  readonly head: Head;
  private readonly tree: ImageTree;
  private readonly edits = new Map<string, Map<Row, number>>();

  constructor(private readonly image: Image) {
    const tree = new ImageTree(image);
    this.tree = tree;
    let nextId = image.head.nextId + IDS_SKIPPED;
    for (const row of tree.rows) {
      if (tree.number('Player.has', row) === 1 && tree.number('Player.guest', row) === 0)
        this.free(row, nextId++);
    }
    const gone = this.edits.get('Thing.has')?.size ?? 0;
    this.head = { ...image.head, nextId, things: image.head.things - gone };
    this.patch = {
      strips: [...this.edits].map(([column, values]) => this.sliceOf(column, values)),
      texts: [],
    };
  }

  private free(body: Row, guestId: number): void {
    const { tree, image } = this;
    const own = new Set(tree.treeOf(body).map((row) => tree.idOf(row)));
    const staying = new Set<number>();
    const things: SavedThing[] = [tree.read(body)];

    const sortOut = (holder: Row, pack: Row): void => {
      const isHolderStaying = staying.has(tree.idOf(holder));
      for (const row of tree.childrenOf(holder)) {
        const origin = tree.number('Locate.origin', row);
        const isUnique = tree.number('Reset.has', row) === 1 && tree.number('Reset.spawn', row) === 0;
        // What an instance placed becomes a copy when its holder next logs in.
        const belongsToWorld = own.has(origin)
          ? staying.has(origin)
          : origin !== 0 && tree.instanceOf(row) === 0;
        if ((isUnique && belongsToWorld) || (isHolderStaying && origin === tree.idOf(holder))) {
          staying.add(tree.idOf(row));
          if (!isHolderStaying) this.edit('Locate.parent', row, body);
        } else {
          things.push({ ...tree.read(row), parent: tree.idOf(isHolderStaying ? pack : holder) });
          this.edit('Thing.has', row, 0);
        }
        sortOut(row, tree.number('Vault.has', row) === 1 ? row : pack);
      }
    };
    sortOut(body, body);
    // An image from before Unread existed cannot carry it.
    if (staying.size > 0 && image.legend.components.some(({ name }) => name === 'Unread')) {
      const { parent, components } = things[0];
      const lines = [
        components.Unread?.text,
        'What you had that belongs to the world went home when you left.',
      ];
      things[0] = {
        parent,
        components: { ...components, Unread: { text: lines.filter(Boolean).join('\n') } },
      };
    }
    this.edit('Thing.id', body, guestId);
    this.edit('Thing.amount', body, 0);
    this.edit('Player.guest', body, 1);

    const { components, retired } = image.legend;
    this.characters.push({
      location: tree.keyOf(tree.parentOf(body)),
      things,
      retired: retiredNamedBy(things, components, (key) => retired.find((record) => record.key === key)),
    });
  }

  private edit(column: string, row: Row, value: number): void {
    this.edits.set(column, (this.edits.get(column) ?? new Map<Row, number>()).set(row, value));
  }

  private sliceOf(column: string, edits: ReadonlyMap<Row, number>): ColumnSlice {
    const values = this.image.columns[column].slice(0, edits.size);
    values.set([...edits.values()]);
    return { column, rows: Uint32Array.from(edits.keys()), values };
  }
}
