import { NONE } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { beginAct } from '../../world/history/acts.ts';
import { callHandler } from '../../world/methods/calls.ts';
import { runDeferred } from '../../world/methods/observers.ts';
import type { Parcel } from '../../world/parcels.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Engine } from '../engine.ts';
import type { Delivery, EditInput } from '../inputs.ts';
import type { EditOf, EditOutcome } from './edit.ts';
import { give } from './give.ts';
import { describeTake, takeFrom, takeFromOffline } from './take.ts';
import { junkThing, moveThing, spawnThing } from './things.ts';
import { setComponent, unsetComponent } from './values.ts';

const ABSENT: EditOutcome = { kind: 'absent', text: 'That player has left.' };

/** An edit refuses by throwing a `Failure`, before it has changed anything. Any other error is logged as a slip. */
function attempt<Outcome extends EditOutcome>(
  world: CoreWorld,
  run: () => Outcome,
): Outcome | { kind: 'refused'; text: string } {
  const outcome = callHandler(world, 'admin edit', NONE, () => {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { kind: 'refused' as const, text: error.message };
    }
  });
  runDeferred(world);
  return 'reason' in outcome
    ? { kind: 'refused', text: "The edit failed. The server's log says why." }
    : outcome;
}

function sendEmpty(world: CoreWorld, message: Pick<Parcel, 'to' | 'isForWorld' | 'take' | 'report'>): number {
  const id = world.entities.nextId++;
  const blank = { from: '', isFromGuest: false, line: '', name: '', values: {}, things: [], retired: [] };
  world.crossings.sent.push({ id, ...blank, ...message });
  return id;
}

function take(
  { world, departures }: Engine,
  edit: EditOf<'take'>,
  { character, byParcel }: EditInput,
): EditOutcome {
  const { act: _, name, ...what } = edit;
  if (character) {
    const taken = takeFromOffline(world, character, name, what);
    departures.push({ name, reason: 'edited', request: 0, character: taken.character });
    return taken.outcome;
  }
  const player = world.players.named(name);
  if (player) return takeFrom(world, player.entity, name, what);
  if (!byParcel) return ABSENT;
  const text = `${name} is in another world, which has not answered. ${describeTake(what)} will be taken once they are playing.`;
  return { kind: 'sent', text, parcel: sendEmpty(world, { to: name, isForWorld: false, take: what }) };
}

function perform(engine: Engine, input: EditInput): EditOutcome {
  const [{ world }, { edit }] = [engine, input];
  switch (edit.act) {
    case 'set':
      return setComponent(world, edit);
    case 'unset':
      return unsetComponent(world, edit);
    case 'spawn':
      return spawnThing(world, edit);
    case 'move':
      return moveThing(world, edit);
    case 'junk':
      return junkThing(world, edit);
    case 'give': {
      const player = world.players.named(edit.name);
      return player || input.byParcel ? give(world, edit, player?.entity) : ABSENT;
    }
    case 'take':
      return take(engine, edit, input);
  }
}

export function runEdit(engine: Engine, input: EditInput): void {
  beginAct(engine.world, 'admin', input.edit.act);
  engine.editReports.push({ outcome: attempt(engine.world, () => perform(engine, input)) });
}

/** A take that another world's admin sent, or the answer to one of this world's. */
export function receiveEdit({ world, editReports }: Engine, { parcel, receiver, fromWorld }: Delivery): void {
  const { id, take: what, report } = parcel;
  const player = world.players.named(receiver);
  if (receiver !== '' && !player) return;
  world.crossings.taken.push(parcel);
  if (report) editReports.push(report);
  if (!what || !player) return;
  beginAct(world, 'admin', 'take');
  const outcome = attempt(world, () => takeFrom(world, player.entity, player.name, what));
  editReports.push({ parcel: id, outcome });
  sendEmpty(world, { to: fromWorld, isForWorld: true, report: { parcel: id, outcome } });
}
