import { checkQuantities } from '../../api/changing.ts';
import {
  badArgument,
  checkEntity,
  checkedList,
  checkName,
  checkObject,
  checkText,
  checkWorld,
} from '../../api/checks/arguments.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { done, type Outcome, refused } from '../../world/methods/outcome.ts';
import { coreOf, type World } from '../../world/public-world.ts';
import { parcelSentences } from '../../world/text/core-sentences/parcels.ts';
import { type Quantities, resolveExchange } from '../../world/units/exchange.ts';
import { wholeInput } from './input-hooks.ts';
import * as sending from './send.ts';

const CALL = 'sendParcel';
/** Loose enough for any account or world. It keeps what a player typed from being what a store cannot hold. */
const ADDRESS = /^[^\p{Cc}\p{Cs}]{1,100}$/u;

export interface ParcelOptions {
  /** A character's name, or a world. */
  readonly to: string | { readonly world: string };
  /** The player who sends it. They must be free to give away what they carry of it. */
  readonly from?: Entity;
  /** Things of this world, or parts of stacks. */
  readonly things?: readonly (Entity | { readonly thing: Entity; readonly amount?: number })[];
  /** New things, as in `{ COINS: 50 }`. */
  readonly make?: Quantities;
  /** What the receiver is told on arrival, in place of the usual sentence. */
  readonly line?: string;
  /** An input, whose hook is called with `values` on arrival. */
  readonly name?: string;
  readonly values?: object;
}

function checkedPortions(world: World, things: ParcelOptions['things']): sending.Portion[] {
  return Array.from(checkedList(CALL, 'things', things ?? []), (each) => {
    const { thing, amount } = typeof each === 'object' && each ? each : { thing: each, amount: undefined };
    checkEntity(CALL, world, 'thing', thing);
    return { thing, amount: amount ?? world.components.Thing.amount[thing] };
  });
}

/** Sends things and a message to a character, wherever and whenever they next play, or to a world. It is final at once. */
export function sendParcel(world: World, parcel: ParcelOptions): Outcome {
  checkWorld(CALL, world);
  checkObject(CALL, 'parcel', parcel, '{ to, from?, things?, make?, line?, name?, values? }');
  const core = coreOf(world);
  const { to: address, from = NONE, make, line = '', name, values } = parcel;
  const isForWorld = typeof address === 'object';
  const to = isForWorld ? address?.world : address;
  checkText(CALL, isForWorld ? 'to.world' : 'to', to);
  checkEntity(CALL, world, 'from', from);
  if (from !== NONE && !core.players.of(from)) badArgument(CALL, 'from', 'a player', from);
  checkName(CALL, 'line', line);
  checkQuantities(CALL, 'make', make);
  if (name !== undefined || values !== undefined) checkName(CALL, 'name', name);
  if (values !== undefined) checkObject(CALL, 'values', values);
  const message = name === undefined ? {} : { name, values: wholeInput(core, name, values) };
  const portions = checkedPortions(world, parcel.things);
  const [, made] = resolveExchange(core, { give: make });

  if (!ADDRESS.test(to.trim())) return refused('bad-name', parcelSentences.noSuchName(world));
  return (
    sending.sendParcel(core, { to: to.trim(), isForWorld, from, portions, made, line, ...message }) ?? done
  );
}
