import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('shops', {
  unpaid: 'You have not paid for that.',
  unpaidMark: 'unpaid',
  price: '{count} {currency}',
  stackPrice: '{each} each, or {all} in all',
  seenFor: 'for {price}',
  forSale: 'It is for sale at {price}.',
  willBe: 'That will be {price}, to pay as you leave.',
  tooDear: "You owe {price}, and can't pay. Put something back.",
  youPay: 'You pay {price} for {goods}.',
  offer: 'The shop would pay {price}.',
  stackOffer: 'The shop would pay {price} in all.',
  notEmpty: 'Empty it before you sell it.',
  youSell: 'You sell {goods} for {price}.',
  sells: '{Who} [sells|sell] {goods}.',
  unwanted: "The shop won't buy {goods}.",
  noShop: 'There is no shop here.',
  whereSold: 'for sale here',
  buyHelp: "buy THING…: pick up a shop's goods, to pay for as you leave",
  sellHelp: 'sell THING…: in a shop, where "examine" shows its offer',
});
