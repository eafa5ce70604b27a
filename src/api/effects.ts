import { type Entity, NONE } from '../ecs/columns.ts';
import { Effects } from '../things/effects.ts';
import { eventKinds, type Wording, type WorldEvent } from '../things/events.ts';
import { checkFields } from '../things/field-checks.ts';
import type { Refusal } from '../things/outcome.ts';
import { ALL, type Moved, type PileReading } from '../things/transfer.ts';
import type { WorldView } from '../things/world.ts';
import { badArgument, checkEntity, checkNumber, checkObject, checkText } from './arguments.ts';

function checkShown(world: WorldView, { name, values }: NonNullable<Wording['shown']>): void {
  const schema = world.content.schemas.events.find((event) => event.name === name);
  if (!schema) badArgument('effects.announce', 'shown.name', "an event's name", name);
  const given = schema.fields.filter((field) => values?.[field.name] !== undefined);
  if (values !== undefined) checkObject('effects.announce', 'shown.values', values);
  const complaint = checkFields(given, values ?? {});
  if (complaint) throw new RangeError(`effects.announce: in the event "${name}", ${complaint}`);
}

/** The `context.effects` of `get` and `drop`. */
export class CheckedEffects extends Effects {
  override pickUp(reading: PileReading, amount = ALL): Moved | Refusal {
    checkObject('effects.pickUp', 'reading', reading, '{ id, amount, order }');
    checkNumber('effects.pickUp', 'reading.id', reading.id);
    checkNumber('effects.pickUp', 'amount', amount);
    return super.pickUp(reading, amount);
  }

  override putDown(thing: Entity, amount = ALL): Moved | Refusal {
    checkEntity('effects.putDown', this.world, 'thing', thing);
    checkNumber('effects.putDown', 'amount', amount);
    return super.putDown(thing, amount);
  }

  override tell(text: string): void {
    checkText('effects.tell', 'text', text);
    super.tell(text);
  }

  override announce(event: Omit<WorldEvent, 'actor'>, wording: Wording = {}): void {
    const call = 'effects.announce';
    checkObject(call, 'event', event);
    if (!eventKinds.includes(event.kind)) badArgument(call, 'event.kind', 'a kind of event', event.kind);
    const { target = NONE, thing = NONE, amount = 0, text = '' } = event;
    checkEntity(call, this.world, 'event.target', target);
    checkEntity(call, this.world, 'event.thing', thing);
    checkNumber(call, 'event.amount', amount);
    checkText(call, 'event.text', text);
    checkObject(call, 'wording', wording);
    checkText(call, 'wording.actor', wording.actor ?? '');
    checkText(call, 'wording.target', wording.target ?? '');
    checkText(call, 'wording.others', wording.others ?? '');
    if (wording.shown) checkShown(this.world, wording.shown);
    super.announce(event, wording);
  }
}
