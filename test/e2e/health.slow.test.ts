import { expect, test, vi } from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { ownStage } from '../support/discord/stage.js';
import { newChannel, red } from '../support/discord/world.js';

const LISTENING = 'serving /healthz and /metrics';

async function pagesOf(bot) {
  const { port } = await bot.logged(LISTENING);
  return async (path) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return { status: response.status, type: response.headers.get('content-type'), text: await response.text() };
  };
}

test('/healthz is 503 until the gateway is up, 200 while it is, and 503 again while it is down', async () => {
  const stage = await ownStage();
  let letIn = () => {};
  const held = new Promise((resolve) => (letIn = resolve));
  stage.discord.intercept = ({ path }) => (path.endsWith('/commands') ? held : undefined);
  const get = await pagesOf(stage.launch({ env: { HEALTH_PORT: '0' } }));
  expect(await get('/healthz')).toMatchObject({
    status: 503,
    text: '{"ok":false,"store":true,"shards":{"0":false}}\n',
  });
  letIn();
  await stage.bot.logged('ready');
  expect(await get('/healthz')).toMatchObject({ status: 200, text: '{"ok":true,"store":true,"shards":{"0":true}}\n' });
  expect((await get('/')).status).toBe(404);
  stage.discord.gateway.close();
  await vi.waitUntil(async () => (await get('/healthz')).status === 503, 30_000);
});

test('/metrics counts each outcome by action, and holds no id or typed text', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const get = await pagesOf(await stage.start({ env: { HEALTH_PORT: '0', RATE_LIMIT: '3' } }));
  await discord.press(await discord.command('ship add', { name: 'Kestrel' }), 'Show Kestrel');
  await discord.command('ship show', { ship: 'Merlin' });
  expect(await discord.command('roll', { expression: 'd6' })).toMatchObject({
    private: true,
    content: expect.stringContaining('3 actions a minute'),
  });
  const damaged = newChannel();
  await new SqliteAdapter(`${stage.folder}/store.sqlite`).set(`table:${damaged.id}`, '{');
  await discord.command('ship list', {}, { user: red, channel: damaged });

  const { type, text } = await get('/metrics');
  expect(type).toMatch(/^text\/plain; version=0\.0\.4/);
  expect(text.match(/^astrogator_(requests|s).*/gm)).toEqual([
    'astrogator_requests_total{action="ship add",outcome="done"} 1',
    'astrogator_requests_total{action="ship show",outcome="done"} 1',
    'astrogator_requests_total{action="ship show",outcome="refused"} 1',
    'astrogator_requests_total{action="roll",outcome="rate-limit"} 1',
    'astrogator_requests_total{action="ship list",outcome="failure"} 1',
    'astrogator_store_up 1',
    'astrogator_shard_up{shard="0"} 1',
    'astrogator_servers 1',
  ]);
  expect(text).toMatch(/^astrogator_request_duration_seconds_count 5$/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  for (const secret of ['Kestrel', 'Merlin', red.id, damaged.id]) expect(text).not.toContain(secret);
});

test('nothing listens unless HEALTH_PORT is set, and a port that is taken stops the start', async () => {
  const stage = await ownStage();
  expect((await stage.start()).stdout).not.toContain(LISTENING);
  const bot = stage.launch({ env: { HEALTH_PORT: new URL(stage.discord.api).port } });
  expect([await bot.exited, bot.stderr]).toEqual([
    1,
    expect.stringMatching(/^HEALTH_PORT could not be opened \(EADDRINUSE\)/),
  ]);
});
