// A world that its parent process submits inputs to. `pay` sends a note, which is named by its number on arrival.
import { sendParcel, serve, setValues } from 'tickwright';

const [world, port, store, redis] = process.argv.slice(2);

const inputs = {
  pay: (each, { to, number }) =>
    sendParcel(each, { to, make: { NOTE: 1 }, name: 'note', values: { number } }),
  note: (each, { number }, { things }) =>
    setValues(each, things[0], each.components.Named, { name: `${number}` }),
};

const server = await serve({
  zones: 'zones',
  schemas: 'schemas',
  game: { hooks: { inputs } },
  rules: { tickMs: 50 },
  port: Number(port),
  world,
  store,
  redis,
});

process.on('message', async (values) => {
  const answer = await server.submit('pay', values, { key: `order ${values.number}` }).catch(() => undefined);
  process.send({ number: values.number, answer });
});
process.on('SIGTERM', () => server.stop());
process.send('started');
process.exit(
  await server.stopped.then(
    () => 0,
    () => 1,
  ),
);
