import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { describe, expect, test, vi } from 'vitest';
import { NotWritten } from '../../src/store/errors.js';
import { Store } from '../../src/store/store.js';
import { committer } from '../support/committer.js';
import { NO_REDIS, ownRedis, relayTo } from '../support/redis.js';
import { contents } from '../support/table.js';

const BEFORE = { a: '{}', revision: '1' };
const REFUSED = { during: 'refusal', cause: expect.any(NotWritten) };

async function open() {
  const redis = await ownRedis();
  const adapter = await redis.adapter();
  const store = new Store(adapter);
  const commit = committer(store);
  await commit(0, { a: {} });
  return { redis, adapter, store, commit };
}

describe.skipIf(NO_REDIS)('Redis', () => {
  test("every key is under astrogator:, and another program's are left alone", async () => {
    const { redis, adapter } = await open();
    await redis.call('SET', 'a', 'theirs');
    expect((await redis.call('KEYS', '*')).sort()).toEqual([
      'a',
      'astrogator::a',
      'astrogator::revision',
      'astrogator:index',
    ]);
    expect(await contents(adapter)).toEqual(BEFORE);
    await adapter.clear();
    expect(await redis.call('KEYS', '*')).toEqual(['a']);
  });

  test('each numbered database is a store of its own', async () => {
    const { redis } = await open();
    expect(await contents(await redis.adapter(`${redis.url}/3`))).toEqual({});
  });

  test('a snapshot’s script declares every key that it reads', async () => {
    const { redis, adapter, commit } = await open();
    await commit(1, { 'j:1': {}, 'j:2': {} });
    await redis.call('CONFIG', 'SET', 'slowlog-log-slower-than', '0');
    expect(await adapter.snapshot(['a'], ['j:'])).toHaveLength(3);
    const calls = (await redis.call('SLOWLOG', 'GET', '100')).map(([, , , call]) => call);
    const [, , count, ...rest] = calls.find(([name]) => name === 'EVAL');
    const read = calls.flatMap(([name, key]) => (name === 'GET' ? key : [])).sort();
    expect(read).toEqual(['astrogator::a', 'astrogator::j:1', 'astrogator::j:2']);
    expect(rest.slice(0, Number(count))).toEqual(expect.arrayContaining(read));
  });

  test('a snapshot is of one moment while another connection adds and deletes keys', async () => {
    const { redis, commit } = await open();
    const reader = await redis.adapter();
    let writing = true;
    const writer = (async () => {
      for (let seen = 1; seen <= 200; seen++) await commit(seen, { [`j:${seen + 1}`]: {} }, [`j:${seen}`]);
      writing = false;
    })();
    while (writing) {
      const [{ value: revision }, ...entries] = await reader.snapshot(['revision'], ['j:']);
      expect(entries.map(({ key }) => key)).toEqual(revision === '1' ? [] : [`j:${revision}`]);
    }
    await writer;
  });

  test('listing keys is one range of the index, and no walk over the store', async () => {
    const { redis, store } = await open();
    await redis.call('CONFIG', 'RESETSTAT');
    await store.scan('due:');
    const calls = (await redis.call('INFO', 'commandstats')).match(/(?<=cmdstat_)(?!config|client)\w+:calls=\d+/g);
    expect(calls).toEqual(['zrangebylex:calls=1']);
  });

  test.each([
    ['is out of memory', ['CONFIG', 'SET', 'maxmemory', 1]],
    ['lacks the replicas that it must have', ['CONFIG', 'SET', 'min-replicas-to-write', 1]],
    ['no longer allows ZADD', ['ACL', 'SETUSER', 'default', '-zadd']],
    ['no longer allows UNLINK', ['ACL', 'SETUSER', 'default', '-unlink']],
    [
      'allows only some of the keys',
      ['ACL', 'SETUSER', 'default', 'resetkeys', '~astrogator:i*', '~astrogator::[ar]*'],
    ],
  ])('a server that %s writes no part of a commit, and says so', async (_, fault) => {
    const { redis, adapter, commit } = await open();
    await redis.call(...fault);
    await expect(commit(1, { b: {} }, ['a'])).rejects.toMatchObject(REFUSED);
    expect(await contents(adapter)).toEqual(BEFORE);
  });

  test('a server that cannot save can be opened and read, and writes nothing', async () => {
    const { redis } = await open();
    mkdirSync(join(redis.folder, 'dump.rdb'));
    await redis.call('CONFIG', 'SET', 'save', '3600 1');
    await redis.call('BGSAVE');
    await vi.waitFor(() => expect(redis.call('PING')).rejects.toThrow('MISCONF'), 30_000);
    const adapter = await redis.adapter();
    await expect(adapter.delete('a')).rejects.toBeInstanceOf(NotWritten);
    expect(await contents(adapter)).toEqual(BEFORE);
  });

  test('a replica can be opened, with a warning, and writes nothing', async () => {
    const { redis } = await open();
    const adapter = await (await ownRedis({ replicaof: ['127.0.0.1', redis.port] })).adapter();
    expect(adapter.logged).toMatchObject([{ msg: expect.stringContaining('is a replica') }]);
    await expect(adapter.set('b', '{}')).rejects.toBeInstanceOf(NotWritten);
  });

  test('after a failover, writes follow the address to the new primary', async () => {
    const [old, next] = [await ownRedis(), await ownRedis()];
    let primary = old;
    const adapter = await old.adapter(await relayTo(() => primary));
    await old.call('REPLICAOF', '127.0.0.1', next.port);
    primary = next;
    await expect(adapter.set('b', '{}')).rejects.toBeInstanceOf(NotWritten);
    await vi.waitFor(() => adapter.set('b', '{}'), 15_000);
    expect(await next.call('GET', 'astrogator::b')).toBe('{}');
  });

  test('a server that comes back with another password is logged as that, once', async () => {
    const { redis, adapter } = await open();
    const turnedAway = () => adapter.logged.filter(({ err }) => JSON.stringify(err ?? '').includes('NOAUTH'));
    await redis.call('CONFIG', 'SET', 'requirepass', 'changed');
    const owner = await createClient({ url: redis.url, password: 'changed' }).connect();
    await owner.sendCommand(['CLIENT', 'KILL', 'TYPE', 'normal']);
    const connections = async () => Number((await owner.info('stats')).match(/total_connections_received:(\d+)/)[1]);
    const before = await connections();
    await vi.waitUntil(async () => (await connections()) > before + 3, 30_000);
    owner.destroy();
    expect(turnedAway()).toHaveLength(1);
  });

  test('an index of the wrong type stops a commit before its first write', async () => {
    const { redis, store, commit } = await open();
    await redis.call('SET', 'astrogator:index', 'theirs');
    await expect(commit(1, { b: {} }, ['a'])).rejects.toMatchObject(REFUSED);
    expect(await Promise.all(['a', 'b', 'revision'].map((key) => store.get(key)))).toEqual([{}, undefined, 1]);
  });

  test('a value of the wrong type fails a read, and does not split a commit', async () => {
    const { redis, adapter, store, commit } = await open();
    for (const key of ['b', 'c']) await redis.call('RPUSH', `astrogator::${key}`, 'theirs');
    await expect(store.get('b')).rejects.toHaveProperty('cause.message', expect.stringContaining('WRONGTYPE'));
    await commit(1, { b: {} }, ['c']);
    expect(await contents(adapter)).toEqual({ a: '{}', b: '{}', revision: '2' });
  });

  test('a commit that passes the memory limit halfway lands whole, and a deletion then makes room', async () => {
    const { redis, adapter, commit } = await open();
    const used = Number((await redis.call('INFO', 'memory')).match(/used_memory:(\d+)/)[1]);
    await redis.call('CONFIG', 'SET', 'maxmemory', used + 3_000_000);
    // The request is small beside what it adds, since each key costs far more than its text.
    const keys = Array.from({ length: 20_000 }, (_, n) => `k${n}`);
    await commit(1, Object.fromEntries(keys.map((key) => [key, {}])));
    await expect(commit(2, { b: {} })).rejects.toMatchObject(REFUSED);
    expect(await adapter.keys('k')).toHaveLength(keys.length);
    await commit(2, {}, keys);
    await commit(3, { b: {} });
    expect(await contents(adapter)).toEqual({ a: '{}', b: '{}', revision: '4' });
  });

  test('a commit made while the server is down is refused, and does not land when it is back', async () => {
    const { redis, adapter, commit } = await open();
    await redis.kill();
    await vi.waitUntil(() => adapter.logged.length > 0, 30_000);
    await expect(commit(1, { b: {} })).rejects.toMatchObject(REFUSED);
    await redis.start();
    await vi.waitFor(async () => expect(await contents(adapter)).toEqual(BEFORE), 30_000);
    const told = adapter.logged.map(({ msg }) => msg).filter((msg) => msg !== 'Redis is still out of reach');
    expect(told).toEqual([
      'the connection to Redis is lost, and is being tried again',
      'the connection to Redis is back',
    ]);
  });

  test('closing does not wait for a frozen server', async () => {
    const { redis, store } = await open();
    redis.freeze();
    const read = expect(store.get('a')).rejects.toHaveProperty('cause.message', expect.stringContaining('closed'));
    await store.close();
    await read;
  });
});
