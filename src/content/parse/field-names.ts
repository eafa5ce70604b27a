/** The core's zone fields that are not components, as the docs spell them. */
export const headerFields = ['Zone', 'Ref', 'Author', 'Disabled', 'Instance', 'Description'];

export const recordFields = [
  ...['Ref', 'Was', 'Name', 'Description', 'Alias', 'Aliases', 'Writing', 'Narrative', 'Gender', 'Looks'],
  ...['Extends', 'Type', 'Player', 'Amount', 'Capacity', 'Inventory', 'Inv', 'Location'],
  ...['Exits', 'Exit', 'ZoneLinks', 'Start', 'Map', 'Legend', 'Walls', 'PrivateDrops'],
  ...['Barrier', 'Veto', 'Vetoes'],
  ...['Messages', 'OnReset', 'OnCleanup', 'OnEnter', 'OnExit'],
  ...['Body', 'Holdable', 'Wearable', 'Wieldable', 'Holding', 'Wearing', 'Wielding'],
];

/** A game's component of one of these names wins over the field. Any other field's name is reserved. */
export const overridableFields = ['Walls', 'Extends'];

/** Other spellings of a field, in upper case. */
export const fieldSynonyms: ReadonlyMap<string, string> = new Map([
  ['ALIAS', 'ALIASES'],
  ['INV', 'INVENTORY'],
  ['EXIT', 'EXITS'],
  ['VETO', 'VETOES'],
]);

/** The properties of an archetype that no field above is named for. A plugin's field must not overwrite one. */
export const archetypeProperties = [
  ...['key', 'at', 'qualifiers', 'contents', 'waitsFor', 'equipment', 'components'],
  ...['isNarrative', 'isContainer', 'isNpc', 'isPlayer', 'isFixture', 'isStackable'],
];

export function fieldsOfKind(name: string, { fields }: { readonly fields: readonly string[] }): string[] {
  return ['Ref', name, 'Description', ...fields];
}
