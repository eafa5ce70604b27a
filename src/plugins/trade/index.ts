import { definePlugin } from '../../core.ts';
import { askToTrade, stopAsking } from './asking.ts';
import { accept, answerTrade, offer } from './bargaining.ts';
import { content } from './content.ts';
import type { TradedGoods } from './offers.ts';
import { tradeWindow } from './review.ts';
import { sentences } from './sentences.ts';
import { simulate } from './simulate.ts';

declare module '../../core.ts' {
  interface EventKinds {
    trade: true;
  }
  interface WorldEvent {
    /** Of a trade: all that changed hands, with what was inside it. */
    readonly goods?: readonly TradedGoods[];
  }
}

/** Two players swap things, once each has accepted and then confirmed. */
export const trade = definePlugin({
  name: 'trade',
  ...content,
  sentences,
  events: ['trade'],
  verbs: [askToTrade, offer, accept],
  windows: { trade: { ...tradeWindow, answer: answerTrade } },
  observers: { interrupt: { TradeRequest: stopAsking } },
  simulate,
});
