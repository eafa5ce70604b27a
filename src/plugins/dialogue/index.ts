import type { Entity, Outcome, World } from '../../core.ts';
import { definePlugin } from '../../core.ts';
import { content } from './content.ts';
import { dialogueWindow, startDialogue } from './conversation.ts';
import { sentences } from './sentences.ts';
import { simulate } from './simulate.ts';
import { talk } from './talk.ts';

declare module '../../core.ts' {
  interface Hooks {
    /** By the name that a dialogue's choice gives. A refusal undoes the choice. */
    readonly dialogue?: Readonly<
      Record<string, (world: World, player: Entity, speaker: Entity) => Outcome | undefined>
    >;
  }
  interface MethodArguments {
    talk: [actor: Entity];
  }
  interface EventKinds {
    choose: true;
  }
}

/** Conversations that zones write as pages and choices. */
export const dialogue = definePlugin({
  name: 'dialogue',
  ...content,
  sentences,
  events: ['choose'],
  methods: { talk: ['actor'] },
  hookKinds: {
    dialogue: (record) =>
      record.dialogue?.pages.flatMap(({ choices }) => choices.flatMap(({ hook }) => hook ?? [])) ?? [],
  },

  verbs: [talk],
  windows: { dialogue: dialogueWindow },
  hooks: { types: { base: { talk: startDialogue } } },
  simulate,
});
