import {
  addRow,
  done,
  type Entity,
  exchange,
  findRow,
  isIgnoring,
  NONE,
  nameOf,
  type Outcome,
  type Refusal,
  refused,
  refuseRow,
  removeRow,
  setValues,
  spendSpeech,
  tell,
  valuesOf,
  type World,
  type WorldView,
} from 'tickwright';
import { refuseGuest } from '../characters.ts';

export const FOUNDING_FEE = 20;
const MOST_MEMBERS = 50;
const NO_GUILD = refused('no-guild', 'You are in no guild.');

/** The row of a player's guild, or none. */
export function guildOf(world: WorldView, player: Entity): Entity {
  const { Guild, Membership } = world.components;
  const membership = findRow(world, Membership, nameOf(world, player));
  return membership === NONE ? NONE : findRow(world, Guild, valuesOf(world, membership, Membership).guild);
}

function tellGuild(world: World, guild: Entity, speaker: Entity, text: string): void {
  const { name, members } = valuesOf(world, guild, world.components.Guild);
  for (const member of members) {
    const online = world.players.named(member);
    if (online && !isIgnoring(world, online.entity, speaker)) tell(world, online.entity, `[${name}] ${text}`);
  }
}

function refuseRecruit(world: WorldView, player: Entity): Refusal | undefined {
  if (guildOf(world, player) !== NONE) return refused('in-guild', 'Leave your guild first.');
  const [{ Membership }, name] = [world.components, nameOf(world, player)];
  // A moderator may have removed their guild's row, and left theirs.
  const hasRow = findRow(world, Membership, name) !== NONE;
  return refuseGuest(world, player) ?? (hasRow ? undefined : refuseRow(world, Membership, name));
}

export function found(world: World, founder: Entity, name: string): Outcome {
  const { Guild } = world.components;
  const paid =
    refuseRecruit(world, founder) ??
    refuseRow(world, Guild, name) ??
    exchange(world, founder, { take: { COINS: FOUNDING_FEE } });
  if (paid.kind !== 'done') return paid;
  addRow(world, Guild, { name });
  return join(world, founder, name);
}

export function join(world: World, recruit: Entity, guildName: string): Outcome {
  const { Guild, Membership } = world.components;
  const guild = findRow(world, Guild, guildName);
  if (guild === NONE) return refused('no-guild', 'No guild has that name.');
  const { members } = valuesOf(world, guild, Guild);
  if (members.length === MOST_MEMBERS) return refused('full', 'That guild is full.');
  const refusal = refuseRecruit(world, recruit);
  if (refusal) return refusal;

  const name = nameOf(world, recruit);
  const membership = findRow(world, Membership, name) || addRow(world, Membership, { name });
  setValues(world, membership, Membership, { guild: guildName });
  setValues(world, guild, Guild, { members: [...new Set([...members, name])] });
  tellGuild(world, guild, recruit, `${name} has joined.`);
  return done;
}

/** The last to leave ends the guild, which frees its name. */
export function leave(world: World, member: Entity): Outcome {
  const { Guild, Membership } = world.components;
  const guild = guildOf(world, member);
  if (guild === NONE) return NO_GUILD;

  const name = nameOf(world, member);
  tellGuild(world, guild, member, `${name} has left.`);
  const members = valuesOf(world, guild, Guild).members.filter((other) => other !== name);
  if (members.length > 0) setValues(world, guild, Guild, { members });
  else removeRow(world, guild);
  return removeRow(world, findRow(world, Membership, name));
}

export function speak(world: World, member: Entity, text: string): Outcome {
  const guild = guildOf(world, member);
  if (guild === NONE) return NO_GUILD;
  if (text === '') return refused('empty', 'What do you want to tell your guild?');
  const allowed = spendSpeech(world, member, text);
  if (allowed.kind === 'done') tellGuild(world, guild, member, `${nameOf(world, member)}: ${text}`);
  return allowed;
}
