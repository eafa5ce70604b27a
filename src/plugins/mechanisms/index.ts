import type { Entity } from '../../core.ts';
import { definePlugin } from '../../core.ts';
import { button } from './button.ts';
import { content } from './content.ts';
import { sentences } from './sentences.ts';
import { simulate } from './simulate.ts';
import { teleporter } from './teleporter.ts';

declare module '../../core.ts' {
  interface MethodArguments {
    /** A button that is linked to it was pressed or released. */
    trigger: [cause: Entity, isPressed: boolean];
    /** A teleporter is to send someone away. */
    send: [actor: Entity];
  }
}

/** Buttons, levers, pressure plates and teleporters. */
export const mechanisms = definePlugin({
  name: 'mechanisms',
  ...content,
  sentences,
  methods: { trigger: ['cause?', 'isPressed'], send: ['actor'] },
  types: [teleporter, button],
  recordBound: ['Button'],
  simulate,
});
