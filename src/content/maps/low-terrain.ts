const LOW_WORD = /^(water|river|stream|lake|pond|pool|sea|ocean|moat|lava|swamp|pit|hole|chasm|fence)s?$/;

/** Whether a name, such as "deep-water", is of something that can be seen across even where it stops feet. */
export function namesLowTerrain(name: string): boolean {
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/\p{L}+/gu);
  return LOW_WORD.test(words?.at(-1)?.toLowerCase() ?? '');
}
