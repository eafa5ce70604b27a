// The players of soak.js. Each seat is taken again and again, by a new guest or by the same account.
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { ConnectError, connect } from '../dist/client/index.js';
import { seededRandom } from './workloads.js';

const [url, seats] = process.argv.slice(2);
const random = seededRandom(1);
let guests = 0;

/** An account comes back by its token, since hashing passwords would be all that was measured. */
async function keepSeat(seat) {
  let account = seat % 4 === 0 && { name: `Regular${seat}`, password: 'soaking wet', register: true };
  for (;;) {
    await setTimeout(random(3000));
    let socket;
    const openSocket = (address) => (socket = new WebSocket(address));
    try {
      const me = await connect(url, {
        ...(account || { name: `Guest${guests++}`, guest: true }),
        openSocket,
        reconnectMs: 0,
      });
      account &&= { name: account.name, token: me.session.token };
      await visit(me, socket);
    } catch (error) {
      if (!(error instanceof ConnectError)) throw error;
      if (account) account = { name: account.name, password: 'soaking wet' };
    }
  }
}

async function visit(me, socket) {
  for (let errands = 1 + random(5); errands > 0 && me.status === 'playing'; errands--) {
    me.command(['get coin', 'drop coin', 'say Hello.', 'look'][random(4)]);
    await setTimeout(1000);
    me.walk(random(me.place.width), random(me.place.height));
    await setTimeout(1000);
  }
  const ending = random(10);
  if (ending === 0) {
    socket.pause();
    await setTimeout(5000 + random(35_000));
    socket.resume();
  }
  if (ending < 7) await me.logout();
  me.close();
}

process.on('disconnect', () => process.exit());
await Promise.all(Array.from({ length: Number(seats) }, (_, seat) => keepSeat(seat)));
