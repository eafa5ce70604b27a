import { type TelnetBinding, TelnetPort } from '../../telnet/port.ts';
import { telnetSentences } from '../../telnet/sentences.ts';
import type { Core } from '../core.ts';
import type { Log } from '../log.ts';
import { serverSentences } from '../sentences.ts';
import { cannotListen } from '../transport/listen.ts';
import { CoreHost } from './host.ts';

export interface Telnet {
  readonly port: number;
  /** Call it after the core has stopped. */
  stop(): Promise<void>;
}

export async function openTelnet(
  binding: TelnetBinding,
  core: Core,
  allowsGuests: boolean | undefined,
  log: Log,
  onError: (where: string, error: unknown) => void,
): Promise<Telnet> {
  const host = new CoreHost(core, allowsGuests ?? false, log, (error) => onError('a telnet socket', error));
  const listener = new TelnetPort(binding, host);
  const port = await listener.listen().catch(() => {
    throw cannotListen(binding);
  });
  // Behind a proxy, players use another port.
  if (!binding.isProxied) host.listening = binding.tls ? { PORT: port, SSL: port } : { PORT: port };
  const { words } = host;
  const stop = () => listener.stop(`${serverSentences.restarting(words)} ${telnetSentences.comeBack(words)}`);
  return { port, stop };
}
