import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, test, vi } from 'vitest';
import { StartupError } from '../../src/cli/startup-error.js';
import { openStore } from '../../src/store/open.js';
import { scratchFolder } from '../support/folder.js';
import { freePort, NO_REDIS, ownRedis } from '../support/redis.js';

const MAIN = join(import.meta.dirname, '../../dist/src/main.js');
const PASSWORD = 'sw0rd/f1sh';
const ENCODED = encodeURIComponent(PASSWORD);

async function refusalOf(url) {
  const error = await openStore(url, pino({ level: 'silent' })).catch((error) => error);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).not.toMatch(/sw0rd|f1sh|\n/);
  return error.message;
}

async function warningsOf(settings) {
  const { logged } = await (await ownRedis(settings)).adapter();
  return logged.map(({ msg }) => msg);
}

function runConsole(input, env, cwd = scratchFolder()) {
  return spawnSync(process.execPath, [MAIN, 'console'], { input, env, cwd, encoding: 'utf8' });
}

test('a server that is not there stops the start', async () => {
  expect(await refusalOf(`redis://:${ENCODED}@127.0.0.1:${await freePort()}`)).toContain('reached (ECONNREFUSED)');
});

describe.skipIf(NO_REDIS)('starting on Redis', () => {
  test.each([
    ['a wrong password', { requirepass: 'other' }, `:${ENCODED}@`, '', 'password that Redis turned down'],
    ['no password', { requirepass: PASSWORD }, '', '', 'wants a password'],
    ['a needless password', {}, `:${ENCODED}@`, '', 'server has none'],
    ['a password that is not encoded', {}, ':sw0rd%f1sh@', '', '%25'],
    ['a server with no AUTH', { 'rename-command': ['AUTH', ''] }, `:${ENCODED}@`, '', 'unknown command'],
    ['a database out of range', {}, '', '/99', 'database that Redis does not have'],
    ['a database that is no number', {}, '', '/games', 'database that Redis does not have'],
    ['a user who may not run scripts', { user: 'default on nopass ~* +@all -eval'.split(' ') }, '', '', 'permissions'],
    ['a user who may not index', { user: 'default on nopass ~* +@all -zadd'.split(' ') }, '', '', 'permissions'],
  ])('%s stops the start', async (_, settings, credentials, database, message) => {
    const { port } = await ownRedis(settings);
    expect(await refusalOf(`redis://${credentials}127.0.0.1:${port}${database}`)).toContain(message);
  });

  test.each([{}, { 'rename-command': ['INFO', ''] }])('a cluster stops the start (%j)', async (settings) => {
    const { url } = await ownRedis({ 'cluster-enabled': 'yes', 'cluster-port': await freePort(), ...settings });
    expect(await refusalOf(url)).toContain('names a Redis cluster');
  });

  test.each([
    [{}, []],
    [{ 'maxmemory-policy': 'volatile-lru' }, []],
    [{ appendonly: 'no' }, ['Set "appendonly yes"']],
    [{ appendfsync: 'everysec' }, ['Set "appendfsync always"']],
    [{ 'no-appendfsync-on-rewrite': 'yes' }, ['Set "no-appendfsync-on-rewrite no"']],
    [{ 'maxmemory-policy': 'allkeys-lru' }, ['Set "maxmemory-policy noeviction"']],
    [{ 'rename-command': ['CONFIG', ''] }, ['unless it has "appendfsync always", "no-appendfsync-on-rewrite no".']],
    [
      { user: 'default on nopass ~* +@all -config'.split(' '), appendonly: 'no', 'maxmemory-policy': 'allkeys-lfu' },
      ['Set "appendonly yes"', 'Set "maxmemory-policy noeviction"', 'does not show all'],
    ],
    [{ user: 'default on nopass ~* +@all -config -info'.split(' ') }, ['unless it has "appendonly yes"']],
  ])('the settings %j give the warnings %j', async (settings, warnings) => {
    expect(await warningsOf(settings)).toEqual(warnings.map((text) => expect.stringContaining(text)));
  });

  test('the start waits for a server that is loading its data', async () => {
    const slow = { appendonly: 'no', 'key-load-delay': 2000, 'loading-process-events-interval-bytes': 1024 };
    const redis = await ownRedis({ ...slow, rdbcompression: 'no' });
    const entries = Array.from({ length: 500 }, (_, n) => ({ key: `k${n}`, value: '1'.repeat(1100) }));
    await (await redis.adapter()).setMany(entries);
    await redis.call('SAVE');
    await redis.stop();
    const started = redis.start();
    const listening = () => redis.call('INFO').then(Boolean, () => false);
    await vi.waitUntil(listening, 30_000);
    const adapter = await redis.adapter();
    await started;
    expect(await adapter.keys('k')).toHaveLength(500);
  });

  test('the console plays as the user that the manual sets up, and finds its game again', async () => {
    const redis = await ownRedis();
    const manual = readFileSync(new URL('../../docs/stores.md', import.meta.url), 'utf8');
    const rule = manual.match(/^ACL SETUSER .*/m)[0].replace('PASSWORD', PASSWORD);
    await redis.call(...rule.split(' '));
    const env = { STORE_URL: `redis://astrogator:${ENCODED}@127.0.0.1:${redis.port}/2` };
    expect(runConsole('/ship add Éclair\n', env)).toMatchObject({ status: 0, stderr: '' });
    const again = runConsole('/ship list\n/table delete\n/press 1\n', env);
    expect(again).toMatchObject({ status: 0, stdout: expect.stringContaining('Éclair') });
  });

  const NO_OPENSSL = spawnSync('openssl', ['version']).status !== 0;
  test.skipIf(NO_OPENSSL)('rediss:// works with a trusted certificate, and with no other', async ({ skip }) => {
    const folder = scratchFolder();
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test';
    spawnSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd: folder });
    const [cert, key] = [join(folder, 'cert'), join(folder, 'key')];
    const tls = { 'tls-cert-file': cert, 'tls-key-file': key, 'tls-auth-clients': 'no' };
    const redis = await ownRedis({ port: 0, 'tls-port': (port) => port, ...tls }).catch((error) => {
      skip(error.message.includes('Bad directive'), 'this server was built without TLS');
      throw error;
    });
    const STORE_URL = `rediss://127.0.0.1:${redis.port}`;
    expect(await refusalOf(STORE_URL)).toContain('certificate is not trusted');
    expect(await refusalOf(redis.url)).toContain('rediss:// (TLS)');
    const played = runConsole('/ship add Kestrel\n', { STORE_URL, NODE_EXTRA_CA_CERTS: cert });
    expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining('Added Kestrel') });
  });
});
