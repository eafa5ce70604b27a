import type { Entity, WorldView } from '../../core.ts';
import { archetypeOf, callMethod, defineVerb, hasMethod } from '../../core.ts';
import { sentences } from './sentences.ts';

function canTalk(world: WorldView, thing: Entity): boolean {
  return archetypeOf(world, thing).dialogue !== undefined || hasMethod(world, thing, 'talk');
}

export const talk = defineVerb({
  name: 'talk',
  help: sentences.talkHelp,
  reach: 'touch',
  menu: ({ dialogue }, recordHas) => dialogue || recordHas('talk'),
  menuOrder: 10,

  /** With words after the name it is TELL, as WolfMUD's scripts use it. */
  parse(command) {
    const [told] = command.parseAs('tell');
    if ('kind' in told || told.text !== '') return [told];
    // A player has no dialogue, so one who shares an NPC's name does not stand in for it.
    const [speaker] = command.match('seen', { prefers: canTalk });
    return ['kind' in speaker ? { thing: told.thing } : speaker];
  },

  run: ({ world }, actor, _values, speaker) => callMethod(world, 'talk', speaker, actor),
});
