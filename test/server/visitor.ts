import { ByteBuffer } from 'flatbuffers';
import { Client } from '../../src/client/client.ts';
import { ServerBody, ServerMessage } from '../../src/protocol/generated/wire.ts';

/** The real client on a pretend socket, which it can be given another of. */
export class Visitor extends Client {
  lines = [];
  /** Every message that has been read, unpacked, with its `kind`. */
  messages = [];
  /** While false, messages pile up unread. */
  isReading = true;
  unread = [];
  socket;
  connection;
  rig;

  constructor(readonly realm) {
    super((bytes) => this.write(bytes));
    this.on('line', (line) => this.lines.push(line));
  }

  get goodbye() {
    return this.messages.findLast(({ kind }) => kind === 'Goodbye');
  }

  get coins() {
    return this.inventory().reduce((sum, { amount }) => sum + amount, 0);
  }

  /** The reasons of all the replies that it was sent for one request. */
  repliesTo({ id }) {
    const replies = this.messages.flatMap((message) => message.replies ?? []);
    return replies.filter((reply) => reply.id === id).map(({ reason }) => reason ?? 'ok');
  }

  dial(rig, hello, peer = {}) {
    const unread = [];
    const shut = () => {
      if (socket.isOpen) queueMicrotask(() => connection.closed());
      socket.isOpen = false;
    };
    const socket = {
      peer: { address: '127.0.0.1', ...peer },
      isOpen: true,
      unsentBytes: 0,
      send: (bytes, start, end) => socket.isOpen && unread.push(bytes.slice(start, end)) > 0,
      cork: (write) => write(),
      close: shut,
      terminate: shut,
    };
    const connection = rig.core.connections.open(socket);
    this.rig?.visitors.delete(this);
    Object.assign(this, { rig, socket, connection, unread, messages: [] });
    rig.visitors.add(this);
    if (hello) this.hello(hello);
    return this;
  }

  write(bytes) {
    if (this.socket.isOpen) this.connection.message(bytes);
  }

  read() {
    for (const bytes of this.isReading ? this.unread.splice(0) : []) {
      const { bodyType, body } = ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes)).unpack();
      this.messages.push({ kind: ServerBody[bodyType], ...body });
      this.receive(bytes);
    }
  }

  /** The socket goes, with whatever was on its way. */
  drop() {
    this.socket.terminate();
    this.unread.length = 0;
    this.disconnected();
  }

  async resume(rig = this.rig) {
    const { name, token } = this.session;
    this.isReading = true;
    this.dial(rig, { entry: 'resume', name, secret: token });
    await this.realm.tick();
  }

  /** Types a command, or takes a request that was just made, and ticks until it is answered. */
  async does(action) {
    const pending = typeof action === 'string' ? this.command(action) : action;
    for (let ticks = 0; !pending.reply && ticks < 100; ticks++) await this.realm.tick();
    return pending.reply;
  }
}
