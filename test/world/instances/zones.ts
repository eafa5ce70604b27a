import { zoneOf } from '../../store/host.ts';

const town = {
  SQUARE: 'Name: Square\nStart:\nExits:\nZoneLinks: D→CRYPT:HALL\nInventory: CROWN',
  CROWN: 'Name: a crown\nAliases: CROWN\nReset: AFTER→1s',
  COINS: 'Name: some coins\nAliases: COINS\nAmount: 1',
  SACK: 'Name: a sack\nAliases: SACK\nInventory:',
};

const crypt = {
  HALL: 'Name: Hall\nExits: E→TOMB\nZoneLinks: U→TOWN:SQUARE\nInventory: CHALICE URN',
  TOMB: 'Name: Tomb\nExits: W→HALL',
  CHALICE: 'Name: a chalice\nAliases: CHALICE\nReset: AFTER→1s',
  URN: 'Name: an urn\nAliases: URN\nInventory: GEM',
  GEM: 'Name: a gem\nAliases: GEM\nReset: AFTER→1s',
};

function file(header: string, records: Record<string, string | undefined>) {
  return zoneOf(
    header,
    ...Object.entries(records).flatMap(([ref, fields]) => (fields ? `Ref: ${ref}\n${fields}` : [])),
  );
}

/** A town above a crypt, some of whose records are replaced, added, or taken out by `undefined`. */
export function townAndCrypt(instance: string, records: Record<string, string | undefined> = {}, more = {}) {
  const header = `Ref: CRYPT\nZone: Crypt${instance && `\nInstance: ${instance}`}`;
  return {
    files: {
      'zones/a-town.wrj': file('Ref: TOWN\nZone: Town', town),
      'zones/crypt.wrj': file(header, { ...crypt, ...records }),
      ...more,
    },
    rules: { emptyInstanceMs: 2000 },
  };
}
