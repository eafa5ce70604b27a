import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { PASSWORD, rig } from '../server/rig.ts';

// The shortest stories of faults that the simulator has found.

/** Ada's socket drops while she has a request and then a logout waiting. The logout runs in the next tick. */
async function aboutToLeave() {
  const server = await rig();
  const ada = await server.register('Ada');
  const [taking, leaving] = [ada.command('get 3 coins'), ada.logout()];
  ada.isReading = false;
  await server.tick();
  ada.drop();
  return { server, ada, taking, leaving };
}

test('a player who resumes just as their logout runs is told how their requests ended', async () => {
  const { ada, taking, leaving } = await aboutToLeave();
  await ada.resume();
  expect([taking.reply.reason, leaving.reply.reason]).toEqual(['ok', 'ok']);
});

test("a login that arrives just as another socket's logout runs is told to try again", async () => {
  const { server } = await aboutToLeave();
  const phone = await server.logIn('Ada', PASSWORD);
  expect(phone.messages).toMatchObject([{ kind: 'Goodbye', reason: 'unavailable' }]);
  expect((await server.logIn('Ada', PASSWORD)).coins).toBe(3);
});

test('what is in the vault of a bank that is carried is not in the pack', () => {
  const game = scenario({
    zone: 'Ref: HALL\nName: Hall\nStart:\nExits:\n%%\nRef: SAFE\nName: a safe\nBank:\n%%\nRef: COINS\nName: coins\nAmount: 5',
  });
  const ada = game.enter('Ada');
  const [safe, coins] = [game.give(ada, 'safe'), game.give(ada, 'coins')];
  ada.does(ada.open(safe));
  ada.does(ada.put(coins, safe));
  expect(ada.modal.contents).toMatchObject([{ amount: 5 }]);
  expect(ada.carrying('coins')).toBe(0);
});
