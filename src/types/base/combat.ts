import { CORPSE } from '../../content/content.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { alignCleanUp } from '../../things/clean-up.ts';
import { announce, tell } from '../../things/events.ts';
import { endFights, isFighting, startAttack } from '../../things/fights.ts';
import { junk } from '../../things/junk.ts';
import { nameOf, subject, theName } from '../../things/names.ts';
import { done, type Outcome, refused } from '../../things/outcome.ts';
import { isSpared, spare, stopSparing } from '../../things/spared.ts';
import { spill } from '../../things/spill.ts';
import { spawn } from '../../things/transfer.ts';
import { displace, pickStart, spotOf } from '../../things/travel.ts';
import { archetypeOf, isOnFloor, outermost } from '../../things/tree.ts';
import { setValues } from '../../things/values.ts';
import type { World, WorldView } from '../../things/world.ts';
import { unpaidIn } from '../common/unpaid.ts';

export function canFight(world: WorldView, thing: Entity): boolean {
  const { Creature, Health } = world.components;
  return Creature.has[thing] === 1 && Health.maximum[thing] > 0 && isOnFloor(world, thing);
}

export function attack(world: World, target: Entity, actor: Entity): Outcome {
  if (target === actor || !canFight(world, target) || !canFight(world, actor)) {
    return refused(
      'cannot-attack',
      `You can't attack ${target === actor ? 'yourself' : theName(world, target)}.`,
    );
  }
  if (isFighting(world, actor)) return refused('in-combat', 'You are already fighting.');
  if (isSpared(world, target) && world.components.Player.has[actor] === 0) return refused('cannot-attack');

  stopSparing(world, actor);
  startAttack(world, actor, target);
  const [who, whom] = [subject(world, actor), theName(world, target)];
  const wording = {
    actor: `You attack ${whom}!`,
    target: `${who} attacks you!`,
    others: `${who} attacks ${whom}!`,
  };
  announce(world, { kind: 'attack', actor, target }, wording);
  return done;
}

function leaveCorpse(world: World, dead: Entity): void {
  const { Named, Corpse } = world.components;
  const { key, loot } = archetypeOf(world, dead);
  const corpse = spawn(world, CORPSE, { ...spotOf(world, outermost(world, dead)), force: true });
  if (corpse.kind === 'refused') return;
  setValues(world, corpse.thing, Named, { name: `the corpse of ${nameOf(world, dead)}` });
  setValues(world, corpse.thing, Corpse, { of: key });
  for (const ref of loot) spawn(world, ref, { into: corpse.thing, force: true });
  alignCleanUp(world, corpse.thing);
}

/** An NPC is junked with all that it carries. A player keeps all their own, and wakes at a start with 1 health. */
export function die(world: World, dead: Entity, killer: Entity = NONE): Outcome {
  const { Player, Health } = world.components;
  const others = `${subject(world, dead)} dies.`;
  const wording = {
    actor: 'You die.',
    target: killer === dead ? '' : others,
    others,
    shown: { name: 'death' },
  } as const;
  announce(world, { kind: 'death', actor: dead, target: killer }, wording);
  endFights(world, dead);
  leaveCorpse(world, dead);
  if (Player.has[dead] === 0) {
    junk(world, dead);
  } else {
    spill(world, dead, unpaidIn(world, dead));
    Health.current[dead] = 1;
    displace(world, dead, pickStart(world));
    spare(world, dead);
    tell(world, dead, 'You wake, weak but with all your belongings.');
  }
  return done;
}
