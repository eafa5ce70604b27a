/** The zone fields that are not components, as the docs spell them. */
export const headerFields = ['Zone', 'Ref', 'Author', 'Disabled', 'Description'];

export const recordFields = [
  ...['Ref', 'Was', 'Name', 'Description', 'Alias', 'Aliases', 'Writing', 'Narrative', 'Gender', 'Looks'],
  ...['Type', 'Player', 'Amount', 'Capacity', 'Inventory', 'Inv', 'Location', 'Loot', 'Dialogue'],
  ...['Exits', 'Exit', 'ZoneLinks', 'Start', 'Map', 'Legend', 'Walls', 'PrivateDrops'],
  ...['Barrier', 'Veto', 'Vetoes'],
  ...['Messages', 'OnReset', 'OnCleanup', 'OnEnter', 'OnExit', 'OnAction', 'OnCombat'],
  ...['Body', 'Holdable', 'Wearable', 'Wieldable', 'Holding', 'Wearing', 'Wielding'],
];

export const pageFields = ['Ref', 'Page', 'Description', 'If', 'Choice'];
