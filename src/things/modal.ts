import type { Entity } from '../ecs/columns.ts';
import { announce } from './events.ts';
import type { Player } from './players.ts';
import type { World } from './world.ts';

// A modal outlives the tick, so it names things by permanent id.

export interface DialogueModal {
  readonly kind: 'dialogue';
  readonly thing: number;
  readonly page: number;
  readonly text: string;
  /** Which page of the speaker's dialogue this is, and which of its choices are on offer. */
  readonly source: { readonly archetype: number; readonly page: number; readonly choices: readonly number[] };
  readonly options: readonly string[];
}

export interface ContainerModal {
  readonly kind: 'container';
  readonly thing: number;
  /** What holds the contents: the container itself, or the player's vault in a bank. */
  readonly inside: number;
}

export interface Offer {
  readonly thing: number;
  readonly amount: number;
  /** What the thing and its contents were when it was offered. If that changes, the offer is withdrawn. */
  readonly seal: string;
  /** Their public values, as the traders were last shown them. If those change, both must accept again. */
  readonly shown: string;
}

/** One trader's side. Things stay with their owner until the swap, so a decline has nothing to hand back. */
export interface TradeModal {
  readonly kind: 'trade';
  /** The other trader. */
  readonly thing: number;
  /** The same on both sides. It changes with the screen and with either offer, which voids an accept in flight. */
  page: number;
  screen: 'offer' | 'confirm';
  offers: readonly Offer[];
  hasAccepted: boolean;
  theirs: TradeModal | undefined;
}

export type Modal = DialogueModal | ContainerModal | TradeModal;

/** The one way that a modal ends, so its `dismiss` event comes exactly once. */
export function closeModal(world: World, player: Player): void {
  // Whatever would end a trade also ends the asking for one.
  player.askedToTrade = 0;
  if (!player.modal) return;
  const thing: Entity = world.entities.find(player.modal.thing);
  player.modal = undefined;
  world.players.hasModal[player.slot] = 0;
  player.modalVersion++;
  announce(world, { kind: 'dismiss', actor: player.entity, thing });
}

export function openModal(world: World, player: Player, modal: Modal): void {
  closeModal(world, player);
  player.modal = modal;
  world.players.hasModal[player.slot] = 1;
  player.markNews();
  player.modalVersion++;
}
