import { zoneOf } from '../store/host.ts';

export const GUILD = `name: Guild
key: name
fields:
  name: { type: text }
  motto: { type: text }
  fame: { type: i32 }`;

const LISTING = `name: Listing
key: number
fields:
  number: { type: u32 }
  ends: { type: timer }`;

const WEATHER = `name: Weather
seenBy: everyone
fields:
  rain: { type: u8 }
  secret: { type: u8, seenBy: nobody }`;

const GEM = 'Ref: GEM\nName: a gem\nAliases: GEM\nAmount: 1\nCleanUp: AFTER→1s';

export function version({ guild = GUILD, weather = WEATHER, records = [GEM], ...others } = {}) {
  return {
    zone: zoneOf(
      'Ref: HALL\nName: Hall\nStart:\nExits: E→YARD\nWeather: RAIN→1',
      'Ref: YARD\nName: Yard\nExits: W→HALL',
      ...records,
    ),
    files: {
      'schemas/components/guild.yaml': guild,
      'schemas/components/listing.yaml': LISTING,
      'schemas/components/weather.yaml': weather,
    },
    ...others,
  };
}
