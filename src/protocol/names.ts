/** Names that differ only by case or Unicode form are one name: this is the form that they share. */
export function foldName(name: string): string {
  // Through upper case, so that ß meets SS and both lower-case sigmas meet.
  return name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
