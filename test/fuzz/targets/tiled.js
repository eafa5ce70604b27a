import { deflateSync } from 'node:zlib';
import { loadSoundly } from '../sound-content.js';

const ZLIB = deflateSync(new Uint8Array(24)).toString('base64');
const ZSTD = 'KLUv/QRYVQAAIAEAAAABANOOCPYZFO0=';
const FLAG = '<properties><property name="blocked" type="bool" value="true"/></properties>';
const SHAPE = '<objectgroup><object x="1" y="1"><polygon points="0,0 2,0 2,1"/></object></objectgroup>';
const TILESET = `<tileset firstgid="1" tilewidth="8" tileheight="8">\n<image source="a.png" width="16"/>\n<tile id="0" type="rock">${SHAPE}</tile>\n<tile id="1">${FLAG}</tile>\n</tileset>`;
const HEAD = '<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"';

export const samples = [
  `<?xml version="1.0"?>\n${HEAD}>\n${TILESET}
<layer name="a"><data encoding="csv">1,1,1,\n1,1,2</data></layer>
<layer name="b"><data encoding="base64" compression="zlib">${ZLIB}</data></layer>
<layer name="c"><data encoding="base64" compression="zstd">${ZSTD}</data></layer>
<group offsetx="1"><objectgroup>
<object type="start" x="1" y="1" width="9" height="9" rotation="5"><ellipse/></object>
<object class="exit" name="A" x="0" y="0"/>
<object template="a.tx" x="8" y="8"/>
<object x="16" y="8">${FLAG}<polygon points="0,0 8,0 8,8"/></object>
</objectgroup></group>\n</map>`,
  `${HEAD} infinite="1">\n<tileset firstgid="1" source="a.tsx"/>\n<layer><data>
<chunk x="-1" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk>\n</data></layer>\n</map>`,
  JSON.stringify(
    {
      ...{ orientation: 'orthogonal', infinite: true, width: 2, height: 1, tilewidth: 8, tileheight: 8 },
      tilesets: [
        { firstgid: 1, source: 'a.tsx' },
        { firstgid: 9, tiles: { 0: { type: 'rock' } }, tileproperties: { 0: { solid: true } } },
      ],
      layers: [
        { type: 'tilelayer', name: 'collision', chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [0, 1] }] },
        { type: 'group', layers: [{ type: 'objectgroup', objects: [{ type: 'MUG', gid: 1, x: 0, y: 8 }] }] },
      ],
    },
    null,
    1,
  ),
];
export const words = [
  '<group>',
  '<chunk ',
  '<data>',
  '<!--',
  '<![CDATA[',
  '&amp;',
  '<!DOCTYPE a [<!ENTITY b "c">]>',
  '[',
  '{',
  'null',
  '[]',
  '{}',
];

export function read(bytes) {
  const name = bytes[0] === '{'.charCodeAt(0) ? 'a.tmj' : 'a.tmx';
  loadSoundly({
    'z.wrj': `Ref: A\nMap: ${name}\nWalls: b, depth=2\nExits: E→A\n%%\nRef: MUG\nName: a mug`,
    [name]: bytes,
    'a.tsx': TILESET,
    'a.tx': '<template><object type="MUG" width="4" height="4"/></template>',
    'a.png': '',
  });
}
