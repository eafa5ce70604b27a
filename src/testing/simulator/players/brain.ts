import type { Client } from '../../../client/client.ts';
import type { Crowd } from './crowd.ts';
import { askTheGame } from './custom.ts';
import type { Deed, Errand } from './deed.ts';
import { equip, fight, flail, gather, operate, rummage, shed } from './handling.ts';
import { Hands } from './hands.ts';
import { stroll, travel } from './moving.ts';
import { chat, converse, socialise } from './talking.ts';
import { answerInvitation, invite } from './trading.ts';

/** Ticks that a player waits for a reply before doing the next thing, which interrupts the last. */
const PATIENCE = [0, 2, 10, 60, 60, 60, 60, 60];

const weights: readonly (readonly [(hands: Hands) => Errand, number])[] = [
  [gather, 8],
  [shed, 5],
  [rummage, 5],
  [operate, 4],
  [equip, 3],
  [travel, 3],
  [stroll, 1],
  [fight, 1],
  [converse, 1],
  [invite, 1],
  [chat, 2],
  [socialise, 1],
  [askTheGame, 3],
  [flail, 1],
];
const errands = weights.flatMap(([errand, weight]) => Array.from({ length: weight }, () => errand));

/** Plays any game through one client, from what that client is shown. It knows of no server, fault or check. */
export class Brain {
  private readonly hands: Hands;
  private errand: Errand | undefined;
  private deed: Deed | undefined;
  private ticksToWait = 0;

  constructor(client: Client, crowd: Crowd, onDeed: (deed: Deed) => void = () => {}) {
    this.hands = new Hands(client, crowd, onDeed);
  }

  /** Call it once a tick. */
  act(): void {
    const { hands } = this;
    const { client, crowd, random } = hands;
    if (client.status !== 'playing') return;
    if (crowd.invitations.size > 0 && crowd.invitations.has(client.self.id))
      this.begin(answerInvitation(hands));
    if (this.deed && !this.deed.pending.reply && this.ticksToWait-- > 0) return;

    let next = this.errand?.next(this.deed?.pending.reply);
    // Some errands find nothing to do here, but talking and walking always do.
    while (!next || next.done) next = this.begin(random.pick(errands)(hands)).next();
    this.deed = next.value;
    this.ticksToWait = random.pick(PATIENCE);
  }

  logOut(): void {
    this.errand = undefined;
    this.deed = this.hands.do('logout', { verb: 'logout' }, 'quit');
    this.ticksToWait = this.hands.random.pick(PATIENCE);
  }

  private begin(errand: Errand): Errand {
    this.errand = errand;
    this.deed = undefined;
    return errand;
  }
}
