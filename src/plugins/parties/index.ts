import { definePlugin, NONE } from '../../core.ts';
import { content } from './content.ts';
import { endInvitation } from './invitations.ts';
import { checkPlace } from './members.ts';
import { PANEL } from './panel.ts';
import { sentences } from './sentences.ts';
import { sharedCopyOf } from './shared-copy.ts';
import { simulate } from './simulate.ts';
import { invitePlayer, panel, party } from './verb.ts';

declare module '../../core.ts' {
  interface Rules {
    /** The most members of one party who are in a world at once. */
    readonly partySize: number;
    readonly partyInvitationMs: number;
  }
  interface EventKinds {
    joinParty: true;
    leaveParty: true;
    partySay: true;
  }
}

export { partyMembers, partyOf } from './members.ts';

/** Players band together, to talk and to share their copy of each zone with `Instance: PARTY`. */
export const parties = definePlugin({
  name: 'parties',
  ...content,
  sentences,
  rules: { partySize: 8, partyInvitationMs: 60_000 },
  events: ['joinParty', 'leaveParty', 'partySay'],
  verbs: [party, invitePlayer],
  windows: { [PANEL]: panel },
  partyOf: sharedCopyOf,
  hooks: {
    timers: { 'PartyInvitation.ends': endInvitation },
    events: { login: (world, { actor = NONE }) => checkPlace(world, actor) },
  },
  simulate,
});
