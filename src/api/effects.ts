import type { Entity } from '../ecs/columns.ts';
import { ALL, type Moved, type PileReading } from '../world/containment/transfer.ts';
import type { Wording, WorldEvent } from '../world/events/events.ts';
import { Effects } from '../world/methods/effects.ts';
import type { Refusal } from '../world/methods/outcome.ts';
import { checkEntity, checkNumber, checkObject, checkText } from './checks/arguments.ts';
import { checkedAnnouncement } from './telling.ts';

/** The `context.effects` of `get` and `drop`. */
export class CheckedEffects extends Effects {
  override pickUp(reading: PileReading, amount = ALL): Moved | Refusal {
    checkObject('effects.pickUp', 'reading', reading, '{ id, amount, order }');
    checkNumber('effects.pickUp', 'reading.id', reading.id);
    checkNumber('effects.pickUp', 'amount', amount);
    return super.pickUp(reading, amount);
  }

  override putDown(thing: Entity, amount = ALL): Moved | Refusal {
    checkEntity('effects.putDown', this.world.public, 'thing', thing);
    checkNumber('effects.putDown', 'amount', amount);
    return super.putDown(thing, amount);
  }

  override tell(text: string): void {
    checkText('effects.tell', 'text', text);
    super.tell(text);
  }

  override announce(event: Omit<WorldEvent, 'actor'>, wording: Wording = {}): void {
    super.announce(event, checkedAnnouncement('effects.announce', this.world.public, event, wording));
  }
}
