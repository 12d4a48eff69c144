import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { StartupError } from '../cli/startup-error.js';
import type { HealthStatus, Metrics } from './metrics.js';

interface Page {
  status: number;
  type: string;
  body: string;
}

async function pageAt(path: string | undefined, metrics: Metrics, health: () => Promise<HealthStatus>): Promise<Page> {
  if (path === '/metrics') return { status: 200, type: metrics.contentType, body: await metrics.text(await health()) };
  if (path !== '/healthz') return { status: 404, type: 'text/plain', body: 'Try /healthz or /metrics.\n' };
  const { store, shards } = await health();
  const ok = store && Object.values(shards).every(Boolean);
  return { status: ok ? 200 : 503, type: 'application/json', body: `${JSON.stringify({ ok, store, shards })}\n` };
}

/** Serves `/healthz` and `/metrics` on every interface, so that they can be reached from outside a container. */
export async function serveHealth(
  port: number,
  metrics: Metrics,
  health: () => Promise<HealthStatus>,
  log: Logger,
): Promise<void> {
  const server = createServer(({ url }, response) => {
    pageAt(url?.split('?')[0], metrics, health).then(
      ({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body),
      (error: unknown) => {
        log.error({ err: error }, 'a health request failed');
        response.writeHead(500).end();
      },
    );
  });
  await once(server.listen(port), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(`HEALTH_PORT could not be opened (${code}). Give each process a free port above 1023.`);
  });
  server.on('error', (error) => log.warn({ err: error }, 'the health server failed'));
  log.info({ port: (server.address() as AddressInfo).port }, 'serving /healthz and /metrics');
}
