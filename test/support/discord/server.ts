import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Rejection } from './rejection.js';

async function readBody(request) {
  const raw = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: raw.length > 0 ? JSON.parse(raw) : undefined, files: [] };
  const form = await new Response(raw, { headers: { 'content-type': type } }).formData();
  const uploads = [...form].filter(([key]) => key.startsWith('files['));
  const files = await Promise.all(
    uploads.map(async ([, file]) => ({
      name: file.name,
      type: file.type,
      data: Buffer.from(await file.arrayBuffer()),
    })),
  );
  return { body: JSON.parse(form.get('payload_json')), files };
}

function send(response, status, body, headers = {}) {
  if (body === undefined) response.writeHead(204).end();
  else if (Buffer.isBuffer(body)) response.writeHead(status).end(body);
  else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** Serves on a free loopback port. `handle` gives the JSON or bytes to send, or nothing for a 204, or throws a `Rejection`. */
export async function listen(handle) {
  const server = createServer(async (request, response) => {
    const { method, headers, socket } = request;
    const path = decodeURIComponent(request.url.split('?')[0]);
    try {
      const call = { method, path, headers, ...(await readBody(request)), connected: () => !socket.destroyed };
      send(response, 200, await handle(call));
    } catch (error) {
      const rejection = error instanceof Rejection ? error : new Rejection(400, 50109, error.message);
      send(response, rejection.status, { code: rejection.code, message: rejection.message }, rejection.headers);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

export async function shut(server) {
  server.close();
  server.closeAllConnections();
  await once(server, 'close');
}
