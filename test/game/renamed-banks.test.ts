import { describe, expect, test } from 'vitest';
import { disk, type Setup, zoneOf } from '../store/host.ts';

/** A hall with a safe and a locker, each a bank of the name given. One with no name is no bank. */
function town(safe: string, locker: string): Setup {
  const box = (ref: string, name: string) =>
    `Ref: ${ref}\nName: a ${ref.toLowerCase()}\nAliases: ${ref}\nCapacity: 9${name && `\nBank: NAME→${name}`}`;
  return {
    zone: zoneOf(
      'Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: SAFE LOCKER MUG JUG',
      box('SAFE', safe),
      box('LOCKER', locker),
      'Ref: MUG\nName: a mug\nAliases: MUG',
      'Ref: JUG\nName: a jug\nAliases: JUG',
    ),
  };
}

describe.each(['online', 'offline'])('with its owner %s', (state) => {
  /** Ada has a mug in the safe and a jug in the locker. `after` gives what she then finds in each. */
  async function banked(setup: Setup) {
    const { start, totals } = await disk();
    const host = await start(setup);
    let ada = await host.enter('Ada');
    for (const command of ['get mug', 'put mug in safe', 'get jug', 'put jug in locker'])
      expect(ada.does(command).ok).toBe(true);
    if (state === 'offline') await host.leave(ada);
    return async function after(next: Setup) {
      await host.reload(next);
      await totals();
      if (state === 'offline') ada = await host.enter('Ada');
      return ['safe', 'locker'].map((box) => {
        ada.does(`open ${box}`);
        const names = ada.modal.contents.map(({ name }) => name);
        ada.does(`close ${box}`);
        return names;
      });
    };
  }

  test('a vault follows its bank to a new name, even when two banks swap theirs', async () => {
    for (const renamed of [town('village', 'gym'), town('gym', 'bank')]) {
      const after = await banked(town('bank', 'gym'));
      expect(await after(renamed)).toEqual([['a mug'], ['a jug']]);
    }
  });

  test('two vaults become one only when that is forced', async () => {
    const after = await banked(town('bank', 'gym'));
    await expect(after(town('bank', 'bank'))).rejects.toThrow('"gym" is merged into the bank "bank"');
    const both = ['a mug', 'a jug'];
    expect(await after({ ...town('bank', 'bank'), force: true })).toEqual([both, both]);
  });

  test('a change that would hide a vault, at one bank or at all, is refused', async () => {
    const after = await banked(town('bank', 'bank'));
    await expect(after(town('', ''))).rejects.toThrow('"bank" is out of reach');
    await expect(after(town('bank', 'gym'))).rejects.toThrow('is only at "bank"');
  });
});
