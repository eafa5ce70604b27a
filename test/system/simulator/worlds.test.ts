import { findInstance, teleport } from 'tickwright';
import { simulate } from 'tickwright/testing';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Upgrade } from '../../../src/game/reconcile/upgrade.ts';
import { SentWindows } from '../../../src/scene/viewers/sent-windows.ts';
import { Credentials } from '../../../src/server/accounts/credentials.ts';
import { GatewayLink } from '../../../src/server/gateway/gateway-link.ts';
import { RemoteConnection } from '../../../src/server/gateway/remote-connection.ts';
import { Session } from '../../../src/server/sessions/session.ts';
import { SaveBuilder } from '../../../src/store/save-builder.ts';
import { Sqlite } from '../../../src/store/sql/sqlite.ts';
import { StorePersistence } from '../../../src/store/store-persistence.ts';
import { faults } from '../../../src/testing/simulator/faults.ts';
import { town } from '../../testing/simulated-town.ts';

// Each test but the first breaks the engine from outside, in a way that real servers have been broken.

afterEach(() => vi.restoreAllMocks());

/** Only to keep the test short. */
function strikeOften(name, every = 20) {
  const usual = faults[name].every;
  faults[name].every = every;
  onTestFinished(() => {
    faults[name].every = usual;
  });
}

/** What the first seed to fail reports. That seed must fail in the same way a second time. */
async function caught(game = {}) {
  for (let seed = 1; seed <= 5; seed++) {
    const options = { ...town, game: { ...town.game, ...game }, seed, ticks: 300 };
    const { violations } = await simulate(options);
    if (violations.length === 0) continue;
    expect((await simulate(options)).violations).toEqual(violations);
    return violations.map(({ what }) => what).join('\n');
  }
}

function rewriteSql(from, to) {
  const { query } = Sqlite.prototype;
  vi.spyOn(Sqlite.prototype, 'query').mockImplementation(function (sql, params) {
    return query.call(this, sql.replace(from, to), params);
  });
}

function aroundEachSave(wrap) {
  const { changes } = SaveBuilder.prototype;
  vi.spyOn(SaveBuilder.prototype, 'changes').mockImplementation(function (leavers) {
    return wrap(this.built.world, () => changes.call(this, leavers));
  });
}

test('players hop, post, stow and go home in three worlds that are fenced, edited and restarted', async () => {
  strikeOften('edit', 30);
  strikeOften('restart', 50);
  strikeOften('replacedWorld', 50);
  const { violations, succeeded, faults: struck } = await simulate({ ...town, worlds: 3, ticks: 400 });
  expect(violations).toEqual([]);
  expect(Object.keys(succeeded)).toEqual(
    expect.arrayContaining(['hop', 'post', 'greet', 'stow', 'go', 'locker take']),
  );
  expect(Object.keys(struck)).toEqual(expect.arrayContaining(['fenced', 'edit', 'restart', 'submit']));
});

test('a world that takes back a hopper as it last saw them is caught', async () => {
  strikeOften('hop', 4);
  const { noteDepartures, claim } = StorePersistence.prototype;
  vi.spyOn(StorePersistence.prototype, 'noteDepartures').mockImplementation(function (departures) {
    this.lastSeen ??= new Map();
    for (const { name, character } of departures) this.lastSeen.set(name, structuredClone(character));
    noteDepartures.call(this, departures);
  });
  vi.spyOn(StorePersistence.prototype, 'claim').mockImplementation(async function (name) {
    const answer = await claim.call(this, name);
    if (answer.character) answer.character = this.lastSeen?.get(name) ?? answer.character;
    return answer;
  });
  expect(await caught()).toMatch(/^The store fails its audit/);
});

test('a fenced world that wakes and is allowed to save is caught', async () => {
  strikeOften('replacedWorld');
  rewriteSql('heard_ms = $3 WHERE name = $1 AND epoch = $2', 'heard_ms = $3 WHERE name = $1 AND epoch >= $2');
  expect(await caught()).toMatch(/saved after it had been fenced|runs on two servers/);
});

test('a parcel that stays in the store once it is taken is caught', async () => {
  rewriteSql(/DELETE (FROM store_parcels .*) RETURNING id, body/, 'SELECT id, body $1');
  expect(await caught()).toMatch(/^The parcel \d+ has arrived, but is still in the store/);
});

test("a table's field that is left out of saves is caught", async () => {
  strikeOften('crash');
  aroundEachSave(({ components: { Locker } }, save) => {
    const uses = Locker.uses.slice();
    Locker.uses.fill(0);
    const saved = save();
    Locker.uses.set(uses);
    return saved;
  });
  expect(await caught()).toMatch(/^The stored world is not as the world was at its tick/);
});

test('an instance that closes without telling the ledger is caught', async () => {
  aroundEachSave((_, save) => {
    const saved = save();
    return { ...saved, ledger: saved.ledger.filter(([key, units]) => key !== 'CAVE:GEM' || units > 0) };
  });
  expect(await caught()).toMatch(/^The store fails its audit: CAVE:GEM has \d+ units? too few/);
});

test("a login to a stranger's house is caught", async () => {
  strikeOften('logout', 4);
  const login = (world, { actor }) => {
    const house = findInstance(world, 'HOUSE', 'Ada');
    if (house) teleport(world, actor, house.entrance);
  };
  expect(await caught({ hooks: { events: { login } } })).toMatch(/^\w+ logged in to \w+'s instance of/);
});

test('an edit that gives carried stacks the amount of their record is caught', async () => {
  strikeOften('edit');
  const { thing } = Upgrade.prototype;
  vi.spyOn(Upgrade.prototype, 'thing').mockImplementation(function (saved, _isStock, report) {
    return thing.call(this, saved, true, report);
  });
  expect(await caught()).toMatch(/^A reload changed \S+ \(id \d+\) from/);
});

test('a ban that logins do not heed is caught', async () => {
  strikeOften('ban');
  vi.spyOn(Credentials.prototype, 'check').mockImplementation(Credentials.prototype.accountFor);
  expect(await caught()).toMatch(/^\w+ was banned, but plays on/);
});

test('a window whose next revision is never sent is caught', async () => {
  const { catchUp } = SentWindows.prototype;
  vi.spyOn(SentWindows.prototype, 'catchUp').mockImplementation(function (player, isReset) {
    const had = isReset ? [] : this.sent.map(({ kind }) => kind);
    const { closed, windows } = catchUp.call(this, player, isReset);
    return { closed, windows: windows.filter(({ kind }) => !had.includes(kind)) };
  });
  expect(await caught()).toMatch(/^\w+ has the window locker as revision \d+/);
});

test("a restart that forgets to show the new world to gateways' players is caught", async () => {
  strikeOften('codeRestart');
  const { showWorld } = Session.prototype;
  vi.spyOn(Session.prototype, 'showWorld').mockImplementation(function () {
    if (!(this.connection instanceof RemoteConnection && this.connection.isWelcomed)) showWorld.call(this);
  });
  expect(await caught()).toMatch(/^\w+ (sees|does not see|has|is|thinks) /);
});

test("a restart that closes gateways' sockets is caught", async () => {
  strikeOften('codeRestart');
  const { showWorld } = Session.prototype;
  vi.spyOn(Session.prototype, 'showWorld').mockImplementation(function () {
    if (this.connection instanceof RemoteConnection && this.connection.isWelcomed)
      this.connection.close({ reason: 'restarting', text: 'Back soon.' });
    else showWorld.call(this);
  });
  expect(await caught()).toMatch(/^A player was told that the world is restarting/);
});

test("a world that keeps a dead gateway's connections is caught", async () => {
  strikeOften('gatewayCrash');
  vi.spyOn(GatewayLink.prototype, 'dropConnections').mockImplementation(() => {});
  expect(await caught()).toMatch(/^The world keeps a connection whose socket has closed/);
});

test('an input whose key is forgotten once it has run is caught', async () => {
  strikeOften('submit', 5);
  const { claimKey } = StorePersistence.prototype;
  vi.spyOn(StorePersistence.prototype, 'claimKey').mockImplementation(async function (key, signal) {
    if (await claimKey.call(this, key, signal))
      await this.store.database.query('DELETE FROM store_keys WHERE key = $1', [key]);
    return claimKey.call(this, key, signal);
  });
  expect(await caught()).toMatch(/^The input with the key "key \d+" ran twice/);
});
