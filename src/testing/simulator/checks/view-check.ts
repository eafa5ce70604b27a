import type { Client } from '../../../client/client.ts';
import type { Description, Item, Thing } from '../../../client/types.ts';
import { type Entity, NONE } from '../../../ecs/columns.ts';
import type { AnyComponent, ReadonlyColumn } from '../../../ecs/component.ts';
import type { Audience, FieldSchema } from '../../../ecs/schema.ts';
import { isSameValue, valueAsText } from '../../../protocol/field-values.ts';
import type { FieldValue } from '../../../protocol/layouts.ts';
import { uses } from '../../../protocol/layouts.ts';
import { flattenWidgets } from '../../../protocol/windows.ts';
import { equipmentOf } from '../../../world/containment/body.ts';
import { archetypeOf, contentsOf, isInside } from '../../../world/containment/tree.ts';
import { isClosedTo } from '../../../world/locations/reach.ts';
import { readField } from '../../../world/values/values.ts';
import type { OpenWindow } from '../../../world/windows/windows.ts';
import { holderShownIn, windowsOf } from '../../../world/windows/windows.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { windowDifferences } from './window-check.ts';

const CELL_SIDE = 8;

/** The components that an audience may know of, each with the fields that it may read. */
type Shown = readonly {
  readonly name: string;
  readonly component: AnyComponent;
  readonly has: ReadonlyColumn;
  readonly fields: readonly FieldSchema[];
}[];

/** What a client's public members give. */
export type ClientView = Pick<Client, 'place' | 'self' | 'modal' | 'window' | 'panels'> & {
  things: Thing[];
  inventory: Item[];
};

function shownTo(world: CoreWorld, audiences: readonly Audience[]): Shown {
  return world.content.schemas.components.flatMap(({ name, seenBy, fields: all }) => {
    const fields = all.filter((field) => audiences.includes(field.seenBy));
    if (fields.length === 0 && !audiences.includes(seenBy)) return [];
    const component = world.entities.componentNamed(name) as AnyComponent;
    // A client is told of a timer when it is set, not as it runs down.
    return [{ name, component, has: component.has, fields: fields.filter(({ type }) => type !== 'timer') }];
  });
}

function itemsIn({ widgets }: OpenWindow, key: string): readonly Offered[] {
  return flattenWidgets(widgets).flatMap((widget) =>
    widget.type === 'items' && widget.key === key ? widget.items : [],
  );
}

type Offered = Pick<Item, 'id' | 'amount'>;

function listOf(offers: readonly Offered[]): string {
  return offers
    .map(({ id, amount }) => `${amount} of id ${id}`)
    .sort()
    .join(', ');
}

/** Compares a client's copy with what its player should see, worked out from the columns with none of the scene's code. */
export class ViewCheck {
  private readonly toAll: Shown;
  private readonly toOwner: Shown;
  private differences: string[] = [];
  private viewer = NONE;

  constructor(readonly world: CoreWorld) {
    this.toAll = shownTo(world, ['everyone']);
    this.toOwner = shownTo(world, ['everyone', 'owner']);
  }

  /** Each difference finishes a sentence that starts with the player's name. */
  differencesOf(name: string, client: ClientView): string[] {
    const { world } = this;
    const player = world.players.named(name);
    if (!player) return [];
    const { entity, window } = player;
    const location = world.components.Locate.parent[entity];
    this.viewer = entity;
    this.differences = [];

    this.same(location, 'key', client.place.key, archetypeOf(world, location).key);
    this.comparePlaced(entity, client.self, this.toOwner);
    this.compareFloor(location, client.things);
    this.compareContents(entity, client.inventory, this.toOwner);
    const windows = client.window ? [client.window, ...client.panels] : client.panels;
    this.differences.push(...windowDifferences(windows, windowsOf(player)));
    if (window && client.modal) {
      const holder = world.entities.find(holderShownIn(window));
      if (holder !== NONE) this.compareContents(holder, client.modal.contents, undefined);
      for (const side of window.kind === 'trade' ? (['mine', 'theirs'] as const) : [])
        this.same(entity, `list "${side}"`, listOf(client.modal[side]), listOf(itemsIn(window, side)));
    }
    return this.differences;
  }

  private isInView(thing: Entity): boolean {
    const { world, viewer } = this;
    const { Locate, Private, Thing } = world.components;
    const cellsApart = (axis: typeof Locate.x): number =>
      Math.abs(Math.floor(axis[thing] / CELL_SIDE) - Math.floor(axis[viewer] / CELL_SIDE));
    const isNear =
      Math.max(cellsApart(Locate.x), cellsApart(Locate.y)) <= Math.ceil(world.rules.viewDistance / CELL_SIDE);
    return isNear && thing !== viewer && (!Private.has[thing] || Private.owner[thing] === Thing.id[viewer]);
  }

  private compareFloor(location: Entity, told: readonly Thing[]): void {
    const { world } = this;
    const unseen = new Set(contentsOf(world, location).filter((thing) => this.isInView(thing)));
    for (const copy of told) {
      const thing = world.entities.find(copy.id);
      if (unseen.delete(thing)) this.comparePlaced(thing, copy, this.toAll);
      else this.differences.push(`sees ${copy.key} (id ${copy.id}), which is not in view.`);
    }
    for (const thing of unseen) this.differences.push(`does not see ${this.named(thing)}.`);
  }

  private comparePlaced(thing: Entity, copy: Thing, shown: Shown): void {
    const { Locate, Private } = this.world.components;
    this.same(thing, 'x', copy.x, Locate.x[thing]);
    this.same(thing, 'y', copy.y, Locate.y[thing]);
    if (!Private.has[thing]) this.same(thing, 'facing', copy.facing, Locate.facing[thing]);
    this.compareThing(thing, copy, shown);
  }

  /** With nothing `shown`, it is an open container, whose contents are the viewer's only if they carry it. */
  private compareContents(holder: Entity, told: readonly Item[], shown: Shown | undefined): void {
    const { world } = this;
    const contents = isClosedTo(world, this.viewer, holder) ? [] : contentsOf(world, holder);
    this.same(holder, 'number of contents', told.length, contents.length);
    if (told.length !== contents.length) return;
    for (const [index, thing] of contents.entries()) {
      const copy = told[index];
      this.same(thing, 'use', copy.use ?? 'none', uses[world.components.Holding.use[thing]]);
      this.compareThing(
        thing,
        copy,
        shown ?? (isInside(world, thing, this.viewer) ? this.toOwner : this.toAll),
      );
      this.compareContents(thing, copy.contents, shown);
    }
  }

  private compareThing(thing: Entity, copy: Description, shown: Shown): void {
    const { world } = this;
    const { Thing, Inventory } = world.components;
    this.same(thing, 'id', copy.id, Thing.id[thing]);
    this.same(thing, 'key', copy.key, archetypeOf(world, thing).key);
    this.same(thing, 'amount', copy.amount, Math.max(1, Thing.amount[thing]));
    if (Inventory.count[thing] + copy.equipment.length > 0) {
      const equipment = equipmentOf(world, thing).map((each) => archetypeOf(world, each).key);
      this.same(thing, 'equipment', copy.equipment.map(({ key }) => key).join(), equipment.join());
    }
    let count = 0;
    for (const { name, component, has, fields } of shown) {
      if (has[thing] === 0) continue;
      const values = copy.components[name];
      count++;
      for (const field of fields)
        this.same(thing, field.name, values?.[field.name], readField(world, thing, component, field));
    }
    this.same(thing, 'number of components', Object.keys(copy.components).length, count);
  }

  private same(thing: Entity, what: string, told: unknown, truth: unknown): void {
    if (!isSameValue(told as FieldValue, truth as FieldValue) && !Object.is(told, truth))
      this.differences.push(
        `has the ${what} of ${this.named(thing)} as ${valueAsText(told)}, but it is ${valueAsText(truth)}.`,
      );
  }

  private named(thing: Entity): string {
    return `${archetypeOf(this.world, thing)?.key} (id ${this.world.components.Thing.id[thing]})`;
  }
}
