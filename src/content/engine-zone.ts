import { defaultLimits } from '../problems/limits.ts';
import type { Problems } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import type { Sources } from './sources.ts';
import { readZoneFile, type ZoneRecord } from './zone-file.ts';

export const ENGINE_ZONE = 'TICKWRIGHT';

const TEXT = `
    Zone: Tickwright
     Ref: ${ENGINE_ZONE}
%%
     Ref: PLAYER
  Player:
    Name: an adventurer
   Looks: player
  Gender: NEUTRAL
    Body: HEAD FACE NOSE MOUTH UPPER_LIP LOWER_LIP NECK CHEST BACK WAIST PELVIS
          EAR→2 EYE→2 SHOULDER→2 UPPER_ARM→2 ELBOW→2 LOWER_ARM→2 WRIST→2 HAND→2 THUMB→2
          UPPER_LEG→2 KNEE→2 LOWER_LEG→2 ANKLE→2 FOOT→2 FINGER→8
  Health: MAXIMUM→30 RESTORE→2 AFTER→1m
  Armour: 10
  Damage: 2+2
OnCombat: [%A] land[/s] a solid punch on [%d].
        : [%A] step[/s] in close and elbow[/s] [%d].
        : [%A] shove[/s] [%d] off balance and follow[/s] up with a kick.

Someone who is out to see the world.
%%
      Ref: CORPSE
     Name: a corpse
    Looks: corpse
    Alias: CORPSE
Inventory:
  Cleanup: AFTER→60s

It lies where it fell.
`;

/** What a game's own `Player` record has unless it says otherwise. */
const INHERITED = ['NAME', 'LOOKS', 'GENDER', 'BODY', 'HEALTH', 'ARMOUR', 'DAMAGE', 'ONCOMBAT'];

/** The default player, then the corpse. A game's limits are not theirs to meet. */
export function engineRecords(sources: Sources): readonly ZoneRecord[] {
  return readZoneFile('tickwright', TEXT, { ...sources, limits: defaultLimits })?.records ?? [];
}

/** The record that new characters are made from. */
export function choosePlayer(records: readonly ZoneRecord[], fallback: ZoneRecord, problems: Problems): Key {
  const players = records.filter((record) => record.fields.has('PLAYER'));
  const [chosen = fallback, ...others] = players;
  for (const { fields, at } of others) {
    const what = `There can be only one Player, and ${chosen.at.file}:${chosen.at.line} has it.`;
    problems.error({ at: fields.get('PLAYER')?.at ?? at, what });
  }
  const lacking = [...fallback.fields].filter(
    ([name]) => INHERITED.includes(name) && !chosen.fields.has(name),
  );
  chosen.fields = chosen.fields.with(lacking);
  return chosen.key;
}
