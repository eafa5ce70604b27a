import { definePlugin, defineVerb, objectType, type SimulatedPlayer, type Steps } from 'tickwright';
import { found, join, leave, speak } from './members.ts';
import { guildWindowType, showGuild } from './window.ts';

const acts = { show: showGuild, found, join, leave, say: speak };

const guild = defineVerb<{ act: keyof typeof acts; text: string }>({
  name: 'guild',
  help: 'guild, guild found NAME, guild join NAME, guild leave, guild say WORDS',
  fields: { act: { type: 'enum', values: Object.keys(acts) }, text: { type: 'text' } },
  run: ({ world }, player, { act, text }) => acts[act](world, player, text),
});

function* takePart(player: SimulatedPlayer): Steps {
  const act = player.random.pick(Object.keys(acts));
  yield player.type(`guild ${act}`, `guild ${act} ${player.random.pick(['Owls', 'Red Foxes'])}`);
}

export const guilds = definePlugin({
  name: 'guilds',
  verbs: [guild],
  types: [
    objectType('guild-register', { apply: ({ world }, _register, player) => showGuild(world, player) }),
  ],
  windows: { guild: guildWindowType },
  simulate: [{ weight: 3, play: takePart }],
});
