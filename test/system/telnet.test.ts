import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { connect as connectTls } from 'node:tls';
import { describe, expect, test } from 'vitest';
import { defineGame, defineVerb, done, setValues, showWindow, tell } from '../../src/index.ts';
import { hurt } from '../../src/plugins/health/index.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { runningServers } from '../../src/server/admin/endpoints.ts';
import { DO, IAC, Option, SB, WILL, WONT } from '../../src/telnet/wire/codes.ts';
import { PASSWORD } from '../server/rig.ts';
import { enter, eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { guest, mudClient, sub } from '../telnet/mud-client.ts';

const ROOMS = `
      Ref: HALL
     Name: Hall
    Start:
    Exits: N→LOFT
Inventory: COINS BAG

A long, low hall with a floor of beaten earth and a smell of old smoke.
%%
  Ref: LOFT
 Name: Loft
Exits: S→HALL
%%
    Ref: COINS
   Name: some coins
Aliases: COINS
 Amount: 10
%%
      Ref: BAG
     Name: a bag
  Aliases: BAG
Inventory:
`;

const verb = (name, act) =>
  defineVerb({
    name,
    run({ world }, player) {
      act(world, player);
      return done;
    },
  });
const rawVerb = (text) => verb('scrawl', (world, player) => tell(world, player, text));

async function served(options = {}, files = {}) {
  const game = gameFolder({ 'zones/test.wrj': zoneOf(ROOMS), ...files });
  const server = await serveFolder(game, { telnet: 0, ...options });
  async function admin(path, body) {
    const [{ adminPort, token }] = await runningServers(join(game.folder, '.tickwright'));
    const request = { method: body ? 'POST' : 'GET', body: JSON.stringify(body) };
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    return (await fetch(`http://127.0.0.1:${adminPort}${path}`, { ...request, headers })).json();
  }
  return { ...server, game, admin, port: server.telnetPort };
}

async function register(port, name) {
  const client = await mudClient(port);
  await client.types(`new ${name}\r\n${PASSWORD}\r\n${PASSWORD}\r\ncolour off\r\nwho`, 'Playing now');
  return client;
}

async function proxied(port, address) {
  const client = await mudClient(port);
  client.send(`PROXY TCP4 ${address} 192.0.2.1 50000 4000\r\n`);
  return client;
}

const commandOf = (...bytes) => Buffer.from([IAC, ...bytes]).toString('latin1');

describe('logging in', () => {
  test('a newcomer registers with the password hidden, and comes back to their things', async () => {
    const { port } = await served({ guests: false });
    const ada = await mudClient(port);
    expect(await ada.sees('Name: <GA>')).not.toContain('guest');
    ada.agree(Option.endOfRecord);
    await ada.types('new', 'Choose a name: <EOR>');
    await ada.types('Ada Lovelace', 'A name is one word');
    await ada.types('Ada', 'Choose a password: <EOR>');
    expect(ada.raw()).toContain(`${commandOf(WILL, Option.echo)}Choose a password`);
    ada.agree(Option.echo);
    await ada.types('short', 'at least 8');
    await ada.types(`${PASSWORD}\r\nsomething else`, 'The two passwords differ.');
    expect(ada.raw()).not.toContain(commandOf(WONT, Option.echo));
    await ada.types(`${PASSWORD}\r\n${PASSWORD}`, /Welcome, Ada.*Hall.*30\/30.*> <EOR>$/s);
    expect(ada.raw()).toContain(commandOf(WONT, Option.echo));
    await ada.types('get 3 coins\r\nquit', 'Goodbye.');
    await ada.closed;
    expect(ada.raw()).not.toContain(PASSWORD);

    const again = await mudClient(port);
    await again.types('ada\r\nnot the password', /The name or the password is wrong.*Name: /s);
    await again.types(`login ada\r\n${PASSWORD}\r\ni`, 'some coins (3)');
  });

  test('five wrong passwords, or too long a wait, close the socket', async () => {
    const { port } = await served();
    const guesser = await mudClient(port);
    for (let tries = 0; tries < 5; tries++) await guesser.types('Ada\r\na wrong one', 'is wrong');
    await guesser.closed;
    expect(guesser.text()).toContain('too many tries');

    const idler = await mudClient((await served({ limits: { telnetLoginMs: 100 } })).port);
    await idler.closed;
    expect(idler.text()).toContain('too long to log in');
  });

  test("a crawler gets MSSP, with the game's own name", async () => {
    const { port } = await served({}, { 'words.yaml': 'telnet.gameName: "Hallÿ"' });
    await guest(port, 'Ada');
    const crawler = await mudClient(port);
    crawler.agree(Option.mssp);
    await crawler.sees('Welcome to Hallÿ.');
    await eventually(() => expect(crawler.subs(Option.mssp)).toHaveLength(1));
    const pairs = crawler.subs(Option.mssp)[0].split('\x01').slice(1);
    const status = Object.fromEntries(pairs.map((pair) => pair.split('\x02')));
    expect(status).toMatchObject({ NAME: 'Hally', PLAYERS: '1', PORT: `${port}`, ROOMS: '2' });
    expect(Date.now() / 1000 - Number(status.UPTIME)).toBeLessThan(600);
  });
});

describe('playing', () => {
  test('a room is in colour until that is turned off, and follows the width of the window', async () => {
    const ada = await mudClient((await served()).port);
    ada.resize(30);
    const room = await ada.types('guest Ada', /Exits.*> <GA>/s);
    expect(room).toContain('\x1b[1;36mHall\x1b[0m\r\nA long, low hall with a floor\r\nof beaten earth');
    expect(room).toContain('\x1b[32mExits: north.\x1b[0m');
    await ada.types('dance', '\x1b[31mThat is not a command');
    await ada.types('color off', /Colour is off.*> <GA>/s);
    ada.resize(200);
    const plain = await ada.types('look', /Exits.*> <GA>/s);
    expect(plain).toContain('beaten earth and a smell of old smoke.');
    expect(plain).not.toContain('\x1b');
    await ada.types('width 5', 'from 20 to 1000');
    await ada.types('help', /quit.*colour on, colour off/s);
  });

  test('a window is a numbered menu, and the prompt and GMCP have the vitals that the game names', async () => {
    const widgets = [
      'Which?',
      ...['left', 'right'].map((key) => ({ type: 'button', key, label: `The ${key} cup` })),
    ];
    const game = defineGame({
      vitals: { food: 'Hunger.fullness' },
      verbs: [
        verb('cups', (world, player) => showWindow(world, player, { kind: 'cups', title: 'Cups', widgets })),
      ],
      windows: {
        cups: { answer: (world, player, _, key) => void hurt(world, player, key === 'right' ? 12 : 1) },
      },
      hooks: {
        events: { login: (world, { actor }) => setValues(world, actor, world.components.Hunger, {}) },
      },
    });
    const hunger = 'name: Hunger\nseenBy: owner\nfields:\n  fullness: { type: u8, default: 80 }';
    const { port } = await served({ game }, { 'schemas/components/hunger.yaml': hunger });
    const ada = await guest(port, 'Ada', (client) => client.agree(Option.gmcp));
    await ada.types('cups', '== Cups ==\r\n  Which?\r\n  1. The left cup\r\n  2. The right cup');
    await ada.types('2', 'hp 18/30 food 80> ');
    expect(ada.gmcp('Char.Vitals').at(-1)).toEqual({ hp: 18, maxhp: 30, food: 80 });
    await expect(served({ game })).rejects.toThrow('no field that its owner sees called "Hunger.fullness"');
  });

  test('GMCP tells of rooms and the pack, and only what the client asks for', async () => {
    const ada = await guest((await served()).port, 'Ada', (client) => client.agree(Option.gmcp));
    await ada.types('get 3 coins\r\nget bag\r\nget coins\r\nput coins in bag\r\nn', 'Loft');
    const [hall, loft] = ada.gmcp('Room.Info');
    expect(hall).toMatchObject({ name: 'Hall', area: 'Test', exits: { n: loft.num } });
    expect(loft.exits).toEqual({ s: hall.num });
    const inPack = (name) => ada.gmcp(name).flatMap(({ location, item }) => (location === 'inv' ? item : []));
    const [coins, bag] = inPack('Char.Items.Add');
    expect([coins.amount, bag.attrib]).toEqual([3, 'ct']);
    expect(inPack('Char.Items.Update')).toMatchObject([{ id: coins.id, amount: 10 }]);
    expect(inPack('Char.Items.Remove')).toMatchObject([{ id: coins.id }]);

    const asked = [
      `Char.Items.Contents ${bag.id}`,
      'core.ping 20',
      'Core.Hello {',
      'Core.Supports.Set ["Char 1"]',
    ];
    ada.send(...asked.map((message) => sub(Option.gmcp, message)));
    await ada.types('s', 'Hall');
    expect(ada.gmcp('Char.Items.List')).toContainEqual({
      location: `rep${bag.id}`,
      items: [expect.objectContaining({ name: 'some coins' })],
    });
    expect([ada.gmcp('Core.Ping').length, ada.gmcp('Room.Info').length]).toEqual([1, 2]);
  });

  test('in a crowd too large to follow, speech, vitals, things and the map are still right', async () => {
    const game = defineGame({ verbs: [verb('trip', (world, player) => hurt(world, player, 5))] });
    const { url, telnetPort } = await serveFolder(gameFolder(), { telnet: 0, game });
    const ada = await guest(telnetPort, 'Ada', (client) => client.agree(Option.gmcp));
    const crowd = await Promise.all(Array.from({ length: 60 }, (_, n) => enter(url, { name: `P${n}` })));
    await crowd[0].get(
      crowd[0].things().find(({ name }) => name === 'some coins'),
      4,
    );
    await crowd[0].walk(5, 2);
    await crowd[0].say('Over here.');
    await ada.sees('P0 says: Over here.');
    expect(ada.gmcp('Char.Items.Update')).toMatchObject([{ location: 'room', item: { amount: 6 } }]);

    for (const x of [2, 3]) {
      await ada.types(`walk ${x} 2`, '> ');
      const map = await ada.types('map', 'blocked');
      expect(map).toContain(x === 2 ? '2 . . @ . . P . .' : '2 . . . @ . P . .');
      expect(map).not.toContain('You see');
    }
    await ada.types('trip', 'hp 25/30');
  });

  test("each client reads others' words in its own charset, and no escape or telnet command gets through", async () => {
    const nasty = 'a\x1b[2Jb\x9b2Jc\x07ÿù日';
    const { port, url } = await served({ game: defineGame({ verbs: [rawVerb(nasty)] }) });
    const accept = (name) => (client) => {
      client.agree(Option.charset, Option.gmcp);
      client.send(sub(Option.charset, [2], name));
    };
    const modern = await guest(port, 'Modern', accept('UTF-8'));
    const latin = await guest(port, 'Latin', accept('iso-8859-1'));
    const plain = await guest(port, 'Plain', (client) =>
      client.send(sub(Option.terminalType, [0], 'MTTS 1')),
    );
    const eve = await enter(url, { name: 'Eve', password: PASSWORD, register: true });
    await eve.say(nasty);
    await eve.privateMessage('Modern', nasty);

    await modern.sees(/Eve says: a \[2Jb 2Jc ÿù日.*From Eve/s);
    await plain.sees('Eve says: a [2Jb 2Jc yu?');
    await eventually(() => expect(latin.raw()).toContain('2Jc \xff\xff\xf9?'));
    expect(modern.gmcp('Comm.Channel.Text')).toEqual([
      { channel: 'tell', talker: 'Eve', text: 'a [2Jb 2Jc ÿù日' },
    ]);
    await modern.types('scrawl', 'a[2Jb2Jcÿù日');
    latin.send('say caf', [0xe9, IAC, IAC], '\x1b[A\r\n');
    await modern.sees('Latin says: caféÿ\r\n');
    modern.send('say caf', [0xe9], '\r\n');
    await modern.sees('not UTF-8');
  });
});

describe('a client that misbehaves', () => {
  test('loses a long line, and is closed for an endless one, an endless subnegotiation or a flood', async () => {
    const { port } = await served();
    const ada = await guest(port, 'Ada');
    await ada.types(`say ${'x'.repeat(defaultLimits.clientMessageBytes)}\r\ni`, /was dropped.*carrying/s);
    const floods = {
      Line: [Buffer.alloc(4_000_000, 'x')],
      Sub: [[IAC, SB, Option.gmcp], Buffer.alloc(4_000_000, 'x')],
      Looks: ['look\n'.repeat(2000)],
      Options: [Buffer.alloc(30_000, Buffer.of(IAC, DO, 99))],
      Nothing: [Buffer.alloc(4_000_000)],
    };
    const sent = Object.entries(floods).map(async ([name, parts]) => {
      const client = await guest(port, `Mr${name}`);
      client.send(...parts);
      await client.sees(name === 'Sub' ? 'subnegotiation of over' : 'too much, too fast');
      await client.closed;
    });
    await Promise.all(sent);
    await ada.types('i', 'carrying');
  });

  test('is dropped if it never reads', async () => {
    const shout = verb('flood', (world, player) => {
      for (let line = 0; line < 200; line++) tell(world, player, `${line} ${'words '.repeat(150)}`);
    });
    const { port, admin } = await served({
      game: defineGame({ verbs: [shout] }),
      limits: { unsentBytes: 256 * 1024 },
    });
    const ada = await guest(port, 'Ada');
    ada.socket.pause();
    ada.send('flood\n'.repeat(300));
    await eventually(async () => expect(JSON.stringify(await admin('/who'))).toContain('"address":null'));
  });
});

describe('the server', () => {
  test("counts, throttles and lists a proxy's players by their own addresses", async () => {
    const limits = { connectionsPerAddress: 2, failedLogins: 1, registrationsPerHour: 1 };
    const { port, admin, logged } = await served({ telnetSecurity: 'proxy', limits });
    const [ada, idler] = [await proxied(port, '203.0.113.5'), await proxied(port, '203.0.113.5')];
    await idler.sees('Name: ');
    await ada.types(`new Ada\r\n${PASSWORD}\r\n${PASSWORD}`, 'Hall');
    await (await proxied(port, '203.0.113.5')).sees('The server is full');
    expect(JSON.stringify(await admin('/who'))).toContain('"address":"203.0.113.5"');
    idler.send(`new Bram\r\n${PASSWORD}\r\n${PASSWORD}\r\n`);
    await idler.closed;

    const guesser = await proxied(port, '203.0.113.6');
    await guesser.types('Ada\r\na wrong one', 'is wrong');
    guesser.send('Ada\r\na wrong one\r\n');
    await guesser.closed;
    expect(logged.join()).toMatch(/203.0.113.5.*registrationsPerHour.*203.0.113.6.*failedLogins/s);
    await (await proxied(port, '203.0.113.5')).types(`Ada\r\n${PASSWORD}`, 'Hall');
    await ada.sees('taken over by another connection');

    const direct = await mudClient(port);
    direct.send('guest Eve\r\n');
    await direct.closed;
    expect(direct.raw()).toBe('');
  });

  test('speaks TLS when it has a certificate, and off loopback refuses to start without', async () => {
    await expect(served({ host: '0.0.0.0', proxy: 1 })).rejects.toThrow('--telnet-security none');
    await expect(served({ telnetHost: '0.0.0.0' })).rejects.toThrow('in the clear');
    await expect(served({ telnetSecurity: 'tls' })).rejects.toThrow('needs --tls-cert');
    const { folder } = gameFolder();
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
    const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', `${request} ${subject}`.split(' '), { cwd: folder, stdio: 'ignore' });
    const [tlsCert, tlsKey] = [join(folder, 'cert'), join(folder, 'key')];
    const { port } = await served({ tlsCert, tlsKey, limits: { telnetLoginMs: 2000 } });
    await expect(served({ telnet: port })).rejects.toThrow('in use');

    const silent = await mudClient(port);
    const ada = await mudClient(port, connectTls(port, '127.0.0.1', { ca: readFileSync(tlsCert) }));
    await ada.types('guest Ada\r\nquit', /Hall.*Goodbye/s);
    const clear = await mudClient(port);
    clear.send('guest Eve\r\n');
    await Promise.all([clear.closed, silent.closed]);
    expect(clear.text()).not.toContain('Welcome');
  });

  test('keeps players through a reload and new code, and tells them of a kick, a ban and its stopping', async () => {
    const { port, game, admin, reload, restart, stop } = await served();
    const [ada, bram, waiting] = [
      await register(port, 'Ada'),
      await register(port, 'Bram'),
      await mudClient(port),
    ];
    game.write('zones/test.wrj', zoneOf(ROOMS.replace('old smoke', 'new paint')));
    await reload();
    await ada.types('look', 'new paint');
    await restart(defineGame({ verbs: [rawVerb('Fresh code.')] }));
    await ada.types('scrawl', 'Fresh code.');
    expect(ada.text().match(/Welcome, Ada/g)).toHaveLength(1);

    await admin('/ban', { name: 'Bram', note: 'Cheating.' });
    await bram.sees('You are banned. Cheating.');
    await (await mudClient(port)).types(`Bram\r\n${PASSWORD}`, 'You are banned.');
    const cleo = await guest(port, 'Cleo');
    await admin('/kick', { name: 'Cleo' });
    await cleo.sees('You were removed');
    await stop();
    await Promise.all([ada, bram, cleo, waiting].map(({ closed }) => closed));
    for (const each of [ada, waiting])
      expect(each.text()).toContain('The server is restarting. Connect again');
    await expect(once(connect(port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
  });

  test('lets the character of a dropped link linger, and then leave', async () => {
    const { port, admin } = await served({ rules: { tickMs: 20, lingerMs: 1500 } });
    const [ada, bram] = [await register(port, 'Ada'), await guest(port, 'Bram')];
    ada.socket.resetAndDestroy();
    await eventually(async () => expect(JSON.stringify(await admin('/who'))).toContain('"address":null'));
    await bram.sees('Ada leaves the world.');
  });
});
