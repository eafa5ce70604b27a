import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from 'tickwright';
import game from './game.ts';
import { createWebhook } from './src/purchases/webhook.ts';

const { WEBHOOK_SECRET, WEBHOOK_PORT = 7778, TICKWRIGHT_PORT = 7777 } = process.env;
if (!WEBHOOK_SECRET) throw new Error('Set WEBHOOK_SECRET to the secret that signs the payments.');

const server = await serve({ zones: 'zones', schemas: 'schemas', game, port: Number(TICKWRIGHT_PORT) });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stop());

const webhook = createWebhook(server, WEBHOOK_SECRET);
try {
  await once(webhook.listen(Number(WEBHOOK_PORT), '127.0.0.1'), 'listening');
  console.log(`Play at ${server.url}. The webhook is on port ${(webhook.address() as AddressInfo).port}.`);
  await server.stopped;
} finally {
  webhook.close();
  await server.stop();
}
