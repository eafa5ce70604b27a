// The page's half of BrowserSocket.cs. This sample has not been run in Unity.

var TickwrightLibrary = {
  $tickwright: { sockets: {}, lastHandle: 0 },

  TickwrightOpen: function (url) {
    var entry = { socket: null, messages: [] };
    try {
      entry.socket = new WebSocket(UTF8ToString(url));
      entry.socket.binaryType = 'arraybuffer';
      entry.socket.onmessage = function (event) {
        entry.messages.push(new Uint8Array(event.data));
      };
    } catch (error) {
      // An https page may not open a ws:// address. The socket then counts as closed.
      console.error(error);
    }
    tickwright.sockets[++tickwright.lastHandle] = entry;
    return tickwright.lastHandle;
  },

  // Gives a SocketState. A socket that is closing may yet deliver a Goodbye, so it counts as open.
  TickwrightState: function (handle) {
    var socket = tickwright.sockets[handle].socket;
    return socket ? [0, 1, 1, 2][socket.readyState] : 2;
  },

  TickwrightNextLength: function (handle) {
    var messages = tickwright.sockets[handle].messages;
    return messages.length > 0 ? messages[0].length : -1;
  },

  TickwrightReceive: function (handle, buffer) {
    HEAPU8.set(tickwright.sockets[handle].messages.shift(), buffer);
  },

  TickwrightSend: function (handle, bytes, offset, count) {
    tickwright.sockets[handle].socket.send(HEAPU8.slice(bytes + offset, bytes + offset + count));
  },

  TickwrightClose: function (handle) {
    var socket = tickwright.sockets[handle].socket;
    if (socket) socket.close();
    delete tickwright.sockets[handle];
  },
};

autoAddDeps(TickwrightLibrary, '$tickwright');
mergeInto(LibraryManager.library, TickwrightLibrary);
