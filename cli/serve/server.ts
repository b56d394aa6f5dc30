// The host behind a loopback port: the page over HTTP and its calls over a WebSocket.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createBirpc } from 'birpc';
import { WebSocketServer, type WebSocket } from 'ws';
import { messageOf, Refusal } from '#shared/core/failure';
import { LARGEST_FILE } from '#shared/files/limits';
import type { PresetSource } from '#shared/protocol';
import { decodeFrame, encodeFrame } from '#shared/transport/wire';
import type { Host } from '../../electron/host/host';
import { pageFile } from '../../electron/host/page';
import { Session } from '../../electron/host/session';

const LOOPBACK = '127.0.0.1';

/** Resolves to the workbench's URL once it can be opened. */
export async function startServer(host: Host, port: number, start?: PresetSource): Promise<string> {
  const secret = Buffer.from(`/${randomBytes(24).toString('base64url')}`);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * LARGEST_FILE });

  /** The path after the token, if the request may be answered. */
  function admit({ url = '', headers, socket }: IncomingMessage): string | undefined {
    const token = Buffer.from(url).subarray(0, secret.length);
    const rightToken = token.length === secret.length && timingSafeEqual(token, secret);
    const rightHost = [LOOPBACK, 'localhost'].some((name) => headers.host === `${name}:${socket.localPort}`);
    const rightOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
    const [path] = url.slice(secret.length).split('?');
    return rightToken && rightHost && rightOrigin && /^(\/|$)/.test(path) ? path : undefined;
  }

  const server = createServer(async (request, response) => {
    const path = admit(request);
    if (path === undefined) return response.writeHead(403).end('Open the address that Thalweg printed.');
    if (path === '') return response.writeHead(302, { Location: `${secret}/` }).end();
    const { status, headers, body } = await pageFile(path);
    return response.writeHead(status, headers).end(body);
  });
  server.on('upgrade', (request, socket, head) => {
    if (admit(request) === '/host' && request.headers.origin !== undefined) {
      sockets.handleUpgrade(request, socket, head, (connection) =>
        attend(connection, new Session(host, start)),
      );
    } else {
      socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'Another program is using it.' : messageOf(error);
    throw new Refusal(`Cannot serve on port ${port}. ${cause} Try --port 0, which picks a free one.`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${secret}/`;
}

function attend(socket: WebSocket, session: Session): void {
  const hangUp = (): boolean => (socket.terminate(), true);
  socket.on('error', hangUp).on('close', () => session.close());
  createBirpc(
    { call: (name: unknown, input: unknown) => session.call(name, input) },
    {
      post: (frame) => socket.send(frame),
      on: (receive) => socket.on('message', (frame) => Promise.resolve(receive(frame)).catch(hangUp)),
      serialize: encodeFrame,
      deserialize: decodeFrame,
    },
  );
}
