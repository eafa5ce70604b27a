import { NONE } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import { tell } from '../../world/events/events.ts';
import type { Mail, Player } from '../../world/players.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { closeWindow, holderShownIn, type OpenWindow, updateWindow } from '../../world/windows/windows.ts';
import type { CoreWorld } from '../../world/world.ts';
import { componentsWithUnsavedValues, unsavedFieldsOf } from './unsaved-values.ts';

/** The fields of a `Player` that are plain data as they are. */
const PLAIN = [
  'roles',
  'muted',
  'mutedText',
  'unlisted',
  'quietAtMs',
  'lastRevision',
  'wasMoved',
  'leaving',
] as const;

export interface PlayerState {
  /** The character's permanent id. */
  readonly id: number;
  readonly name: string;
  readonly slot: number;
  readonly plain: Partial<Pick<Player, (typeof PLAIN)[number]>>;
  readonly ignores: readonly string[];
  readonly listedFor: readonly string[];
  readonly window?: OpenWindow;
  readonly panels?: readonly OpenWindow[];
  readonly mail?: Pick<Mail, 'lines' | 'replies' | 'notices'>;
  /** The location's permanent id, and the tile. */
  readonly place: readonly number[];
  /** The permanent ids of what they are dealing with, such as an opponent or an open chest. */
  readonly involved: readonly number[];
}

function placeOf({ components: { Thing, Locate } }: CoreWorld, { entity }: Player): number[] {
  return [Thing.id[Locate.parent[entity]], Locate.x[entity], Locate.y[entity]];
}

/** In the order that they logged in. */
export function capturePlayers(world: CoreWorld): PlayerState[] {
  const links = componentsWithUnsavedValues(world).flatMap((component) =>
    unsavedFieldsOf(component).flatMap(({ name, type }) =>
      type === 'entity' ? [columnOf(component, name)] : [],
    ),
  );
  return Array.from(world.players.all(), (player) => {
    const { entity, name, slot, window, mail } = player;
    const named = [window?.thingId ?? 0, holderShownIn(window), ...links.map((column) => column[entity])];
    return {
      id: world.components.Thing.id[entity],
      name,
      slot,
      plain: Object.fromEntries(PLAIN.map((key) => [key, player[key]])),
      ignores: [...player.ignores],
      listedFor: [...player.listedFor],
      window,
      panels: player.panels,
      mail: mail && { lines: [...mail.lines], replies: [...mail.replies], notices: [...mail.notices] },
      place: placeOf(world, player),
      involved: named.filter((id) => world.entities.find(id) !== NONE),
    };
  });
}

export function restorePlayer(world: CoreWorld, state: PlayerState): Player {
  const player = world.players.add(world.entities.find(state.id), state.name, state.slot);
  Object.assign(player, state.plain);
  if (state.ignores.length > 0) player.ignores = new Set(state.ignores);
  if (state.listedFor.length > 0) player.listedFor = new Set(state.listedFor);
  if (player.leaving !== undefined) player.leave(player.leaving);
  if (state.window) updateWindow(world, player, state.window);
  for (const panel of state.panels ?? []) updateWindow(world, player, panel);
  for (const line of state.mail?.lines ?? []) player.outbox.addLine(line);
  for (const reply of state.mail?.replies ?? []) player.outbox.addReply(reply);
  for (const notice of state.mail?.notices ?? []) player.outbox.addNotice(notice);
  return player;
}

/** Ends what a player was doing, and says so, if an edit has moved them or removed what they were dealing with. */
export function interruptIfDisturbed(world: CoreWorld, player: Player, state: PlayerState): void {
  const isBusy =
    state.involved.length > 0 || state.window || world.components.Player.unfinished[player.entity] !== 0;
  const wasMoved = placeOf(world, player).some((number, index) => number !== state.place[index]);
  const hasLostSomething = state.involved.some((id) => world.entities.find(id) === NONE);
  if (!isBusy || !(wasMoved || hasLostSomething)) return;
  tell(world, player.entity, commandSentences.cutShortByReload(world));
  player.wasMoved = true;
  closeWindow(world, player, 'interrupted');
}
