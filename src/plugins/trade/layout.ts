import type { Entity, Widget, WidgetEntry, Window, WorldView } from '../../core.ts';
import { nameOf } from '../../core.ts';
import type { Offer } from './offers.ts';
import { sentences } from './sentences.ts';

export type Screen = 'offer' | 'confirm';

/** What one trader's window remembers. */
export interface TradeState {
  readonly screen: Screen;
  readonly offers: readonly Offer[];
  readonly hasAccepted: boolean;
}

export interface Side extends TradeState {
  readonly trader: Entity;
}

/** Each is typed as the verb of its name, so that no number pressed twice can accept and then confirm. */
function button(key: string, label: string) {
  return { type: 'button', key, label, command: key } as const;
}

function lists(world: WorldView, mine: Side, theirs: Side): WidgetEntry[] {
  const isOpen = mine.screen === 'offer';
  const offer = button('offer', sentences.offerButton(world));
  const buttons = isOpen ? [button('withdraw', sentences.withdrawButton(world))] : [];
  return [
    isOpen && {
      type: 'pack',
      key: 'pack',
      label: sentences.packHeading(world),
      less: 'mine',
      buttons: [offer],
    },
    { type: 'items', key: 'mine', label: sentences.giveHeading(world), items: mine.offers, buttons },
    { type: 'items', key: 'theirs', label: sentences.getHeading(world), items: theirs.offers },
  ];
}

function status(world: WorldView, mine: Side, theirs: Side): Widget {
  const name = nameOf(world, theirs.trader);
  if (theirs.hasAccepted)
    return { type: 'text', key: 'theyAccepted', tone: 'good', text: sentences.agreed(world, { who: name }) };
  const advice = mine.screen === 'offer' ? sentences.offerAdvice : sentences.confirmAdvice;
  const text = mine.hasAccepted ? sentences.waiting(world, { whom: name }) : advice(world);
  return { type: 'text', key: 'status', tone: 'quiet', text };
}

export function windowFor(world: WorldView, mine: Side, theirs: Side): Window<TradeState> {
  const { screen, offers, hasAccepted } = mine;
  const agree =
    screen === 'offer'
      ? button('accept', sentences.acceptButton(world))
      : button('confirm', sentences.confirmButton(world));
  const decline = button('decline', sentences.declineButton(world));
  return {
    kind: 'trade',
    thing: theirs.trader,
    title: sentences.title(world, { whom: nameOf(world, theirs.trader) }),
    told: true,
    state: { screen, offers, hasAccepted },
    widgets: [
      { type: 'row', key: 'lists', widgets: lists(world, mine, theirs) },
      {
        type: 'row',
        key: 'footer',
        widgets: [status(world, mine, theirs), decline, { ...agree, primary: true, disabled: hasAccepted }],
      },
    ],
  };
}
