// A page's line to a real `thalweg serve`, without the browser.
import { once } from 'node:events';
import { createBirpc } from 'birpc';
import { WebSocket } from 'ws';
import { unwrap } from '#shared/core/failure';
import { decodeFrame, encodeFrame } from '#shared/transport/wire';

export async function connect(url, options = { origin: new URL(url).origin }) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}host`, options);
  await once(socket, 'open');
  const line = createBirpc(
    {},
    {
      post: (frame) => socket.send(frame),
      on: (receive) => socket.on('message', receive),
      serialize: encodeFrame,
      deserialize: decodeFrame,
    },
  );
  socket.on('error', () => line.$close()).on('close', () => line.$close());
  return { socket, call: async (name, input?) => unwrap(await line.call(name, input)) };
}
