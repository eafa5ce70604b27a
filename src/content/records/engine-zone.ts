import { defaultLimits } from '../../problems/limits.ts';
import type { Problems } from '../../problems/problems.ts';
import type { Key } from '../archetype.ts';
import type { ContentParts } from '../extension/content-parts.ts';
import { GAME, NameClaims, placeOfPlugin } from '../extension/name-claims.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { readRecordJar } from '../parse/record-jar.ts';
import { readZoneFile, type ZoneFile, type ZoneRecord, type ZoneSources } from '../parse/zone-file.ts';
import { refIn } from '../resolve-refs.ts';

export const ENGINE_ZONE = 'TICKWRIGHT';

const DEFAULT_PLAYER = `
     Ref: PLAYER
  Player:
    Name: an adventurer
   Looks: player
  Gender: NEUTRAL
    Body: HEAD FACE NOSE MOUTH UPPER_LIP LOWER_LIP NECK CHEST BACK WAIST PELVIS
          EAR→2 EYE→2 SHOULDER→2 UPPER_ARM→2 ELBOW→2 LOWER_ARM→2 WRIST→2 HAND→2 THUMB→2
          UPPER_LEG→2 KNEE→2 LOWER_LEG→2 ANKLE→2 FOOT→2 FINGER→8

Someone who is out to see the world.
`;

/** A game's own `Player` record takes every other field that it lacks from the default player. */
const NOT_INHERITED = ['REF', 'PLAYER', 'DESCRIPTION'];

/** The records that every world has: the default player first, and then the plugins'. */
export function builtInRecords(
  plugins: readonly ContentParts[],
  shadowed: Readonly<Record<string, string>>,
  given: ZoneSources,
): Pick<ZoneFile, 'records' | 'others'> {
  // A game's limits do not apply to records that it did not write.
  const sources = { ...given, limits: defaultLimits };
  const read = (file: string, text: string): ZoneFile | undefined =>
    readZoneFile(file, cleaned(text), sources, ENGINE_ZONE);
  const [player] = (read('tickwright', DEFAULT_PLAYER) as ZoneFile).records;
  addPlayerFields(player, plugins, shadowed, sources.problems);

  const claims = new NameClaims(sources.problems);
  claims.reserveForCore([refIn(player.key)]);
  const records = new Map([[player.key, player]]);
  const others: ZoneFile['others'][number][] = [];
  for (const { name, records: text } of plugins) {
    const file = text === undefined ? undefined : read(`${placeOfPlugin(name).file} records`, text);
    for (const record of file?.records ?? []) {
      const isOverride = name === GAME && record.key !== player.key;
      if (isOverride || claims.claim(name, 'record', refIn(record.key))) records.set(record.key, record);
    }
    others.push(...(file?.others ?? []));
  }
  return { records: [...records.values()], others };
}

function addPlayerFields(
  player: ZoneRecord,
  plugins: readonly ContentParts[],
  shadowed: Readonly<Record<string, string>>,
  problems: Problems,
): void {
  const claims = new NameClaims(problems);
  claims.reserveForCore(player.fields.keys);
  const added = new Map<string, JarField>();
  for (const { name, playerFields = '' } of plugins) {
    // A plugin means its own component, even where the game has taken that name.
    const renamed = new Map(
      Object.entries(name === GAME ? {} : shadowed).map(([plain, own]) => [
        plain.toUpperCase(),
        own.toUpperCase(),
      ]),
    );
    const options = { freeText: 'DESCRIPTION', skipsLeadingBlanks: true };
    const [record] = readRecordJar(
      `${placeOfPlugin(name).file} playerFields`,
      cleaned(playerFields).trimEnd(),
      options,
    );
    for (const [key, field] of record?.fields ?? []) {
      const isOverride = name === GAME && !player.fields.has(key);
      if (isOverride || claims.claim(name, 'player field', field.name))
        added.set(renamed.get(key) ?? key, field);
    }
  }
  player.fields = player.fields.with([...added]);
}

/** Text in code has not been through `readText`. */
function cleaned(text: string): string {
  return text.replace(/\r\n?/g, '\n').normalize();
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
    ([name]) => !NOT_INHERITED.includes(name) && !chosen.fields.has(name),
  );
  chosen.fields = chosen.fields.with(lacking);
  return chosen.key;
}
