import type { Archetype, Key } from '../../content/archetype.ts';
import type { Entity, TypedArray } from '../../ecs/columns.ts';
import { createBare } from '../../world/containment/create.ts';
import { restoreThing, restoreValues } from '../../world/containment/restore.ts';
import { addUnits } from '../../world/units/units.ts';
import type { CoreWorld } from '../../world/world.ts';
import { retiredNamedBy, type SavedComponents } from '../characters/saved.ts';
import type { ImageTree } from '../image/image-tree.ts';
import type { Row } from '../image/world-state.ts';
import { RowCopier } from './copy-row.ts';
import type { Report } from './report.ts';
import type { Upgrade } from './upgrade.ts';

/** Makes single things again from the rows of an image, as the present content has them. */
export class Reviver {
  private readonly copier: RowCopier;
  private readonly changed: readonly TypedArray[];
  /** Both by the image's archetype number. */
  private readonly isSpared: boolean[] = [];
  private readonly archetypes: number[] = [0];

  constructor(
    private readonly world: CoreWorld,
    private readonly tree: ImageTree,
    private readonly upgrade: Upgrade,
    private readonly report: Report,
  ) {
    this.copier = new RowCopier(
      world,
      tree,
      upgrade.changedComponents,
      (saved) => this.archetypeFor(saved),
      (key) => this.adopt(key),
    );
    this.changed = upgrade.changedComponents.map((name) => tree.image.columns[`${name}.has`]);
  }

  /** Its values brought up to date, or nothing if they need no change. */
  upgraded(row: Row, isStock: boolean, report = this.report): SavedComponents | undefined {
    const archetype = this.tree.saved.Thing.archetype[row];
    this.isSpared[archetype] ??= this.upgrade.spares(this.tree.keyOf(row));
    if (!this.isSpared[archetype] || this.changed.some((has) => has[row] === 1))
      return this.upgrade.thing(this.tree.read(row).components, isStock, report);
    if (report.comparison.values > 0) report.uptake.countThing(this.tree.keyOf(row));
    return undefined;
  }

  /** The thing that it makes is nowhere yet. */
  thing(row: Row, upgraded: SavedComponents | undefined): Entity {
    const { world, tree } = this;
    if (upgraded) {
      this.adoptRecordsOf(upgraded);
      return restoreThing(world, upgraded);
    }
    const thing = createBare(world, this.archetypeFor(tree.saved.Thing.archetype[row]), tree.idOf(row));
    addUnits(world, thing, tree.saved.Thing.amount[row], 'store');
    this.copier.copy(row, thing);
    return thing;
  }

  location(row: Row, entity: Entity): void {
    const upgraded = this.upgraded(row, false);
    if (upgraded) {
      this.adoptRecordsOf(upgraded);
      restoreValues(this.world, entity, upgraded);
    } else {
      this.copier.copy(row, entity);
    }
  }

  private archetypeFor(saved: number): number {
    this.archetypes[saved] ??= this.adopt(this.tree.image.legend.keys[saved]);
    return this.archetypes[saved];
  }

  private adopt(key: Key): number {
    const record: Archetype | undefined = this.upgrade.records.present(key);
    if (!record) return 0;
    // A record of the content can name only others of it.
    if (!this.world.content.archetypes.has(record.key)) this.adoptRecordsOf(record.components);
    return this.world.archetypes.adopt(record);
  }

  private adoptRecordsOf(components: SavedComponents): void {
    const { records, schemas } = this.upgrade;
    for (const record of retiredNamedBy([{ components }], schemas, (key) => records.retired(key)))
      this.world.archetypes.adopt(record);
  }
}
