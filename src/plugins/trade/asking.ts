import type { Entity, Outcome, World } from '../../core.ts';
import {
  canSee,
  defineVerb,
  done,
  emit,
  isIgnoring,
  NONE,
  nameOf,
  refused,
  removeComponent,
  setValues,
  tell,
  theName,
  windowOf,
} from '../../core.ts';
import { sentences } from './sentences.ts';
import { showScreen, sidesOf } from './sides.ts';

function begin(world: World, one: Entity, other: Entity): void {
  const blank = { screen: 'offer', offers: [], hasAccepted: false } as const;
  for (const [trader, partner] of [
    [one, other],
    [other, one],
  ]) {
    stopAsking(world, trader);
    tell(world, trader, sentences.begun(world, { whom: nameOf(world, partner) }));
  }
  showScreen(
    world,
    [
      { ...blank, trader: one },
      { ...blank, trader: other },
    ],
    'offer',
  );
}

/** Whatever would end a trade also ends the asking for one. */
export function stopAsking(world: World, asker: Entity): void {
  removeComponent(world, asker, world.shipped.TradeRequest);
}

function ask(world: World, asker: Entity, asked: Entity): Outcome {
  const { id } = world.components.Thing;
  const { TradeRequest } = world.shipped;
  if (!world.players.of(asker) || !world.players.of(asked) || asker === asked)
    return refused('cannot-trade', sentences.unwilling(world, { who: theName(world, asked) }));
  if (sidesOf(world, asker)?.[1].trader === asked) return done;
  if (windowOf(world, asked)) return refused('busy', sentences.busy(world, { who: nameOf(world, asked) }));
  if (TradeRequest.to[asked] === id[asker]) {
    begin(world, asker, asked);
    return done;
  }

  setValues(world, asker, TradeRequest, { to: id[asked] });
  tell(world, asker, sentences.youAsk(world, { whom: nameOf(world, asked) }));
  // Someone who is ignored is told what anyone would be.
  if (isIgnoring(world, asked, asker)) return done;
  tell(world, asked, sentences.asks(world, { who: nameOf(world, asker) }));
  emit(world, 'tradeRequest', {}, { to: asked, actor: asker }, { shipped: true });
  return done;
}

export const askToTrade = defineVerb({
  name: 'trade',
  help: sentences.tradeHelp,
  reach: 'touch',
  keepsWindow: true,
  menu: ({ isPlayer }) => isPlayer,
  menuOrder: 20,

  /** A player's name wins over anything else that answers to it. */
  parse({ world, actor, text, match }) {
    const named = world.players.named(text)?.entity ?? NONE;
    if (named !== actor && canSee(world, actor, named)) return [{ thing: named }];
    return match('seen', { prefers: ({ players }, thing) => players.of(thing) !== undefined }).slice(0, 1);
  },

  run: ({ world }, asker, _values, asked) => ask(world, asker, asked),
});
