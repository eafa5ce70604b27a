import {
  done,
  type Entity,
  NONE,
  nameOf,
  type Outcome,
  query,
  showWindow,
  valuesOf,
  type WidgetEntry,
  type WindowType,
  type World,
} from 'tickwright';
import { FOUNDING_FEE, found, guildOf, join, leave, speak } from './members.ts';

const GUILDS_SHOWN = 100;

function outsiderWidgets(world: World, player: Entity): WidgetEntry[] {
  const { Guild } = world.components;
  const rows = query(world, [Guild])
    .slice(-GUILDS_SHOWN)
    .map((row) => valuesOf(world, row, Guild))
    .map(({ name, members }) => ({ key: name, cells: [name, members.length] }));
  return [
    {
      type: 'table',
      key: 'guilds',
      columns: ['Guild', 'Members'],
      rows,
      buttons: [{ key: 'join', label: 'Join' }],
    },
    {
      type: 'textInput',
      key: 'name',
      label: 'A new guild',
      value: `${nameOf(world, player)}'s guild`,
      maxLength: world.limits.keyCharacters,
    },
    { type: 'button', key: 'found', label: `Found it for ${FOUNDING_FEE} coins`, primary: true },
  ];
}

function memberWidgets(world: World, guild: Entity): WidgetEntry[] {
  const { name, members } = valuesOf(world, guild, world.components.Guild);
  const rows = members.map((key) => ({ key, cells: [key, world.players.named(key) ? 'here' : 'away'] }));
  return [
    `You are in ${name}.`,
    { type: 'table', key: 'members', columns: ['Member', 'Is'], rows },
    {
      type: 'row',
      widgets: [
        { type: 'textInput', key: 'text', label: 'Tell the guild', maxLength: world.limits.speechCharacters },
        { type: 'button', key: 'say', label: 'Say', primary: true, clears: true },
      ],
    },
    { type: 'button', key: 'leave', label: 'Leave the guild' },
  ];
}

export function showGuild(world: World, player: Entity): Outcome {
  const guild = guildOf(world, player);
  const widgets = guild === NONE ? outsiderWidgets(world, player) : memberWidgets(world, guild);
  showWindow(world, player, { kind: 'guild', title: 'Guilds', widgets });
  return done;
}

export const guildWindowType: WindowType = {
  answer(world, player, _window, key, { values, row }) {
    if (key === 'say') return speak(world, player, `${values.text}`);
    let outcome: Outcome;
    if (key === 'found') outcome = found(world, player, `${values.name}`);
    else if (key === 'join') outcome = join(world, player, row);
    else outcome = leave(world, player);
    showGuild(world, player);
    return outcome;
  },
};
