// The bridge of a page that `thalweg serve` handed to a browser.
import { createBirpc, type BirpcReturn } from 'birpc';
import type { Bridge, HostEvent } from '#shared/protocol';
import { decodeFrame, encodeFrame } from '#shared/transport/wire';

const RECONNECT_MS = 500;

type Line = BirpcReturn<Pick<Bridge, 'call'>, object, false>;

/** Calls wait while the connection is down, and one that it cut off is made again, so each must be safe to repeat. */
export function socketBridge(onConnection: (connected: boolean) => void): Bridge {
  const listeners: ((event: HostEvent) => void)[] = [];
  const notify = (event: HostEvent): void => listeners.forEach((listener) => listener(event));

  function connect(): Promise<Line> {
    return new Promise((resolve) => {
      const socket = new WebSocket(new URL('host', location.href.replace(/^http/, 'ws')));
      socket.binaryType = 'arraybuffer';
      const opened: Line = createBirpc(
        { notify },
        {
          post: (frame) => socket.send(frame),
          on: (receive) => (socket.onmessage = ({ data }) => receive(new Uint8Array(data))),
          serialize: encodeFrame,
          deserialize: decodeFrame,
          timeout: -1,
          proxify: false,
        },
      );
      socket.onopen = () => {
        resolve(opened);
        onConnection(true);
      };
      socket.onclose = () => {
        line = new Promise((wake) => setTimeout(wake, RECONNECT_MS)).then(connect);
        resolve(line);
        opened.$close();
        onConnection(false);
      };
    });
  }
  let line = connect();

  return {
    listen: (listener) => void listeners.push(listener),
    async call(name, input) {
      for (;;) {
        const current = await line;
        try {
          return await current.$call('call', name, input);
        } catch (error) {
          if (!current.$closed) throw error;
        }
      }
    },
  };
}
