import { loadSoundly } from '../sound-content.js';

export const samples = ['####\n#..#\n#~.#\n####\n', '.🌲\r\n..\r\n', '.'];
export const words = ['.', '#', '~', '.\n', '....\n'];

export function read(bytes) {
  const zone = 'Ref: A\nMap: a.map\nLegend: ~→water,blocked 🌲→tree\nStart:\nExits: E→A NW→A U→A';
  loadSoundly({ 'z.wrj': zone, 'a.map': bytes });
}
