import { z } from 'zod';
import type { Reloader } from '../reload/reloader.ts';
import type { Moderation } from './moderation.ts';
import { jsonAnswer, type Routes } from './port.ts';

const LONGEST_NOTE = 500;
const named = z.strictObject({ name: z.string() });
const note = z.string().max(LONGEST_NOTE).optional();
const forMs = z.number().positive().optional();
const forcing = z.strictObject({ force: z.boolean().optional() });

function act<Asked>(shape: z.ZodType<Asked>, run: (asked: Asked) => Promise<string>): Routes[string] {
  return async (body) => jsonAnswer({ done: await run(shape.parse(body)) });
}

export function adminRoutes(moderation: Moderation, reloader: Reloader): Routes {
  return {
    'GET /who': () => jsonAnswer(moderation.who()),
    'POST /kick': act(named.extend({ note }), (asked) => moderation.kick(asked.name, asked.note)),
    'POST /ban': act(named.extend({ forMs, note }), (asked) =>
      moderation.ban(asked.name, asked.forMs, asked.note),
    ),
    'POST /unban': act(named, ({ name }) => moderation.unban(name)),
    'POST /mute': act(named.extend({ forMs }), (asked) => moderation.mute(asked.name, asked.forMs)),
    'POST /unmute': act(named, ({ name }) => moderation.unmute(name)),
    'POST /password': act(named.extend({ password: z.string() }), ({ name, password }) =>
      moderation.password(name, password),
    ),
    'POST /role': act(
      named.extend({ role: z.string(), remove: z.boolean().optional() }),
      ({ name, role, remove }) => moderation.role(name, role, !remove),
    ),
    'POST /reload': async (body) => jsonAnswer(await reloader.reload(forcing.parse(body).force)),
    'POST /restart': async (body) => jsonAnswer(await reloader.restart(forcing.parse(body).force)),
  };
}
