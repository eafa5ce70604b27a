import type { Entity } from '../ecs/columns.ts';
import { columnOf } from '../ecs/component.ts';
import { announce, tell } from '../things/events.ts';
import { transact } from '../things/exchange.ts';
import { closeModal, type Offer, openModal, type TradeModal } from '../things/modal.ts';
import { countedName, listOf, subject, theName } from '../things/names.ts';
import { done, type Outcome, type Refusal, refused } from '../things/outcome.ts';
import type { Player } from '../things/players.ts';
import { isAtHand } from '../things/reach.ts';
import { nestedIn } from '../things/tree.ts';
import { readField } from '../things/values.ts';
import { vetoOf } from '../things/vetoes.ts';
import type { World, WorldView } from '../things/world.ts';
import { refuseGoingHome } from '../types/common/going-home.ts';
import { refuseInUse } from '../types/common/in-hand.ts';
import { refuseLocked } from '../types/common/locks.ts';
import { refuseUnpaid } from '../types/common/unpaid.ts';

interface Side {
  readonly player: Player;
  readonly modal: TradeModal;
}

type Sides = readonly [mine: Side, theirs: Side];

/** Both sides, as long as both traders still have this trade open. */
export function sidesOf(world: World, player: Player): Sides | undefined {
  const { modal } = player;
  if (modal?.kind !== 'trade') return undefined;
  const partner = world.players.of(world.entities.find(modal.thing));
  if (!partner || !modal.theirs || partner.modal !== modal.theirs) return undefined;
  return isAtHand(world, player.entity, partner.entity)
    ? [
        { player, modal },
        { player: partner, modal: modal.theirs },
      ]
    : undefined;
}

/** Any change clears both acceptances and turns the page, so nobody agrees to what they have not seen. */
function showScreen(sides: Sides, screen: TradeModal['screen']): void {
  const page = 1 + Math.max(sides[0].player.lastPage, sides[1].player.lastPage);
  for (const { player, modal } of sides) {
    Object.assign(modal, { screen, page, hasAccepted: false });
    player.lastPage = page;
    player.modalVersion++;
  }
}

function tellBoth(world: World, sides: Sides, text: string): void {
  for (const { player } of sides) tell(world, player.entity, text);
}

function begin(world: World, one: Player, other: Player): void {
  const { id } = world.components.Thing;
  const sideFor = (player: Player, partner: Player): Side => ({
    player,
    modal: {
      kind: 'trade',
      thing: id[partner.entity],
      page: 0,
      screen: 'offer',
      offers: [],
      hasAccepted: false,
      theirs: undefined,
    },
  });
  const sides: Sides = [sideFor(one, other), sideFor(other, one)];
  for (const [index, { player, modal }] of sides.entries()) {
    modal.theirs = sides[1 - index].modal;
    openModal(world, player, modal);
    tell(
      world,
      player.entity,
      `You are trading with ${sides[1 - index].player.name}. Offer things, then accept.`,
    );
  }
  showScreen(sides, 'offer');
}

export function askToTrade(world: World, actor: Entity, target: Entity): Outcome {
  const { id } = world.components.Thing;
  const [asker, asked] = [world.players.of(actor), world.players.of(target)];
  if (!asker || !asked || asker === asked)
    return refused('cannot-trade', `${subject(world, target)} won't trade.`);
  if (sidesOf(world, asker)?.[1].player === asked) return done;
  if (asked.modal) return refused('busy', `${asked.name} is busy.`);
  if (asked.askedToTrade === id[actor]) {
    begin(world, asker, asked);
    return done;
  }
  asker.askedToTrade = id[target];
  tell(world, actor, `You ask ${asked.name} to trade.`);
  // Someone who is ignored is told what anyone would be.
  if (asked.ignores.has(asker.key)) return done;
  tell(world, target, `${asker.name} wants to trade with you.`);
  asked.outbox.addNotice({ name: 'tradeRequest', actor: id[actor], values: {} });
  return done;
}

function sealOf(world: WorldView, thing: Entity): string {
  const { id, archetype, amount } = world.components.Thing;
  return [
    archetype[thing],
    ...nestedIn(world, thing).map((each) => [id[each], archetype[each], amount[each]]),
  ].join(' ');
}

/** All that a trade screen shows of a thing and its contents. A timer counts as its due tick, as on the wire. */
function publicValuesOf(world: WorldView, thing: Entity): string {
  const values = [thing, ...nestedIn(world, thing)].map((each) =>
    world.entities.componentsOf(each).flatMap((component) => {
      const { name, seenBy, fields } = component.schema;
      const seen = fields
        .filter((field) => field.seenBy === 'everyone')
        .map((field) =>
          field.type === 'timer'
            ? columnOf(component, field.name)[each]
            : readField(world, each, component, field),
        );
      return seenBy === 'everyone' || seen.length > 0 ? [name, ...seen] : [];
    }),
  );
  return JSON.stringify(values);
}

function refuseUntradeable(world: WorldView, owner: Entity, thing: Entity): Refusal | undefined {
  const { Locate, Vault } = world.components;
  if (Locate.parent[thing] !== owner || Locate.outOfPlay[thing] || Vault.has[thing])
    return refused('not-carried');
  let refusal = refuseInUse(world, thing);
  // An offer shows all that it holds, so it must hold nothing that is locked away from its owner.
  for (const each of [thing, ...nestedIn(world, thing)])
    refusal ??= refuseLocked(world, owner, each) ?? refuseUnpaid(world, each) ?? vetoOf(world, each, 'TRADE');
  return refusal ?? refuseGoingHome(world, thing);
}

function describeOffers(world: WorldView, offers: readonly Offer[]): string {
  const names = offers.map((offer) => {
    const thing = world.entities.find(offer.thing);
    const contents = nestedIn(world, thing).map((each) => countedName(world, each));
    return (
      countedName(world, thing, offer.amount) + (contents.length > 0 ? ` (holding ${listOf(contents)})` : '')
    );
  });
  return listOf(names) || 'nothing';
}

export function changeOffer(world: World, player: Player, id: number, wanted: number): Outcome {
  const { Thing, Inventory } = world.components;
  const sides = sidesOf(world, player);
  if (!sides) return refused('stale', "You aren't trading.");
  const [{ modal }] = sides;
  if (modal.screen === 'confirm') return refused('busy', 'The offers are fixed now: confirm or decline.');
  const thing = world.entities.find(id);
  const refusal = wanted > 0 && refuseUntradeable(world, player.entity, thing);
  if (refusal) return refusal;
  if (wanted === 0 && !modal.offers.some((offer) => offer.thing === id))
    return refused('stale', "You haven't offered that.");

  const offers = modal.offers.filter((offer) => offer.thing !== id && isAsOffered(world, player, offer));
  if (wanted > 0)
    offers.push({
      thing: id,
      amount: Math.min(wanted, Thing.amount[thing]),
      seal: sealOf(world, thing),
      shown: publicValuesOf(world, thing),
    });
  const things = offers.reduce(
    (sum, offer) => sum + 1 + Inventory.nested[world.entities.find(offer.thing)],
    0,
  );
  if (things > world.limits.thingsOffered) {
    return refused('no-room', `You can offer ${world.limits.thingsOffered} things at once.`);
  }
  modal.offers = offers;
  showScreen(sides, 'offer');
  tellBoth(world, sides, `${player.name} offers ${describeOffers(world, offers)}.`);
  return done;
}

function isAsOffered(world: WorldView, owner: Player, offer: Offer): boolean {
  const thing = world.entities.find(offer.thing);
  const isWhole =
    !refuseUntradeable(world, owner.entity, thing) && world.components.Thing.amount[thing] >= offer.amount;
  return isWhole && sealOf(world, thing) === offer.seal;
}

/** Takes back whatever has changed since it was offered, and returns whether there was any such thing. */
function withdrawChanged(world: World, sides: Sides): boolean {
  const isUnchanged = sides.every(({ player, modal }) =>
    modal.offers.every((offer) => isAsOffered(world, player, offer)),
  );
  if (isUnchanged) return false;
  for (const { player, modal } of sides)
    modal.offers = modal.offers.filter((offer) => isAsOffered(world, player, offer));
  showScreen(sides, 'offer');
  tellBoth(world, sides, 'Something on offer has changed, and is withdrawn.');
  return true;
}

/** Shows both traders any offered thing whose values have changed, and returns whether there was one. */
function showNewValues(world: World, sides: Sides): boolean {
  const shownNow = (offer: Offer): string => publicValuesOf(world, world.entities.find(offer.thing));
  const changed = sides
    .flatMap(({ modal }) => modal.offers)
    .filter((offer) => shownNow(offer) !== offer.shown);
  if (changed.length === 0) return false;
  const wasAgreed = sides.some(({ modal }) => modal.hasAccepted || modal.screen === 'confirm');
  for (const { modal } of sides)
    modal.offers = modal.offers.map((offer) => ({ ...offer, shown: shownNow(offer) }));
  showScreen(sides, 'offer');
  const names = listOf(changed.map((offer) => theName(world, world.entities.find(offer.thing))));
  if (wasAgreed)
    tellBoth(world, sides, `Something about ${names} has changed. Look again before you accept.`);
  return true;
}

/** Brings the screens up to date with the things on offer, and returns whether that voided the acceptances. */
export function reviewOffers(world: World, sides: Sides): boolean {
  const wasWithdrawn = withdrawChanged(world, sides);
  return showNewValues(world, sides) || wasWithdrawn;
}

/** Both offers leave their packs before either arrives, so a full pack can swap one thing for one. */
function swap(world: World, sides: Sides): Outcome {
  return transact(world, (deal) => {
    const inHand = sides.map(({ modal }) =>
      modal.offers.map((offer) => deal.takeUp(world.entities.find(offer.thing), offer.amount)),
    );
    let refusal: Refusal | undefined;
    for (const [index, things] of inHand.entries()) {
      for (const thing of things)
        refusal ??= typeof thing === 'number' ? deal.give(thing, sides[1 - index].player.entity) : thing;
    }
    return refusal;
  });
}

function complete(world: World, sides: Sides): Outcome {
  const [mine, theirs] = sides;
  if (swap(world, sides).kind === 'refused') {
    const refusal = refused('no-room', 'One of you has no room for the trade, so nothing was swapped.');
    showScreen(sides, 'offer');
    tell(world, theirs.player.entity, refusal.text);
    return refusal;
  }
  const event = { kind: 'trade', actor: mine.player.entity, target: theirs.player.entity } as const;
  announce(world, event, { actor: 'The trade is done.', target: 'The trade is done.' });
  for (const { player } of sides) closeModal(world, player);
  return done;
}

export function acceptTrade(world: World, player: Player, page: number): Outcome {
  const sides = sidesOf(world, player);
  if (!sides || sides[0].modal.page !== page || reviewOffers(world, sides)) return refused('stale');
  const [mine, theirs] = sides;
  mine.modal.hasAccepted = true;
  for (const side of sides) side.player.modalVersion++;
  if (!theirs.modal.hasAccepted) {
    tellBoth(world, sides, `${player.name} has ${mine.modal.screen === 'offer' ? 'accepted' : 'confirmed'}.`);
    return done;
  }
  if (mine.modal.screen === 'confirm') return complete(world, sides);

  showScreen(sides, 'confirm');
  for (const [index, side] of sides.entries()) {
    const [given, gotten] = [side, sides[1 - index]].map(({ modal }) => describeOffers(world, modal.offers));
    tell(world, side.player.entity, `You would give ${given} for ${gotten}. Confirm or decline.`);
  }
  return done;
}
