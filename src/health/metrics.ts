import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Catalog } from '../command/catalog.js';
import type { Request } from '../command/request.js';
import type { RequestHandler } from '../dispatch/dispatcher.js';

/** 3 s is Discord's deadline. */
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

/** What the bot depends on, as it is now. */
export interface HealthStatus {
  store: boolean;
  /** Whether each of this process's shards is connected, by id. */
  shards: Record<number, boolean>;
  servers: number;
}

/** A name from the catalog, so that no user's text becomes a label. */
function actionOf(catalog: Catalog, request: Request): string {
  const name = request.kind === 'press' ? request.customId.split('|')[0] : 'name' in request && request.name;
  return (name && catalog.find(name)?.name) || 'unknown';
}

export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Counter({
    name: 'astrogator_requests_total',
    help: 'Commands, presses and forms, by action and outcome',
    labelNames: ['action', 'outcome'],
    registers: [this.#registry],
  });
  readonly #seconds = new Histogram({
    name: 'astrogator_request_duration_seconds',
    help: "From a request's arrival until its answer is stored and ready to send",
    buckets: SECONDS,
    registers: [this.#registry],
  });
  readonly #store = this.#gauge('astrogator_store_up', 'Whether the store answers a read');
  readonly #shards = this.#gauge('astrogator_shard_up', 'Whether a gateway shard is connected', ['shard']);
  readonly #servers = this.#gauge('astrogator_servers', "Servers on this process's shards");

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  counting(inner: RequestHandler, catalog: Catalog): RequestHandler {
    return {
      handle: async (request) => {
        const stop = this.#seconds.startTimer();
        const answer = await inner.handle(request);
        stop();
        const outcome = answer.cause ?? (answer.refused ? 'refused' : 'done');
        this.#requests.inc({ action: actionOf(catalog, request), outcome });
        return answer;
      },
      suggest: (request) => inner.suggest(request),
      audienceOf: (request) => inner.audienceOf(request),
    };
  }

  text({ store, shards, servers }: HealthStatus): Promise<string> {
    this.#store.set(Number(store));
    for (const [shard, up] of Object.entries(shards)) this.#shards.set({ shard }, Number(up));
    this.#servers.set(servers);
    return this.#registry.metrics();
  }

  #gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name, help, labelNames, registers: [this.#registry] });
  }
}
