import { expect, test } from 'vitest';
import { parseEnvironment, secretsOf } from '../../src/cli/environment.js';
import { StartupError } from '../../src/cli/startup-error.js';

test('no variable is needed, and a blank one counts as unset', () => {
  const defaults = { STORE_URL: 'sqlite:data/astrogator.sqlite', LOG_LEVEL: 'info' };
  expect(parseEnvironment({})).toEqual(defaults);
  expect(parseEnvironment({ DISCORD_TOKEN: '', STORE_URL: ' ', HOME: '/home' })).toEqual(defaults);
});

test.each([
  ['DISCORD_TOKEN', ' Bot abc.def-ghi\n', 'abc.def-ghi'],
  ['LOG_LEVEL', 'WARN', 'warn'],
  ['STORE_URL', 'rediss://:pw@cache:6380/2', 'rediss://:pw@cache:6380/2'],
  ['SHARD_COUNT', '16', 16],
  ['HEALTH_PORT', '9090', 9090],
  ['RATE_LIMIT', '0', 0],
  ['DISCORD_API_URL', 'http://127.0.0.1:8080/api/', 'http://127.0.0.1:8080/api'],
  ['DISCORD_API_URL', 'http://127.0.0.1:8080/api/v10', 'http://127.0.0.1:8080/api'],
  ['DISCORD_API_URL', 'http://proxy:8080/api', 'http://proxy:8080/api'],
])('%s=%j is read as %j', (name, typed, read) => {
  expect(parseEnvironment({ [name]: typed })[name]).toBe(read);
});

test.each([
  ['DISCORD_TOKEN', '"abc.def"'],
  ['DISCORD_GUILD_ID', 'my-server'],
  ['DISCORD_GUILD_ID', '99999999999999999999'],
  ['DISCORD_API_URL', 'ftp://127.0.0.1/api'],
  ['DISCORD_API_URL', '127.0.0.1:9999'],
  ['STORE_URL', 'games.db'],
  ['STORE_URL', 'sqlite://'],
  ['LOG_LEVEL', 'loud'],
  ['STORE_URL', 'redis://:pass/word@cache:port'],
  ['SHARD_COUNT', '0'],
  ['SHARD_COUNT', 'auto'],
  ['SHARD_IDS', '2-3'],
  ['SHARD_IDS', '2,3'],
  ['HEALTH_PORT', '65536'],
  ['RATE_LIMIT', '-5'],
])('%s=%s gets one line that names the variable and does not repeat the value', (name, value) => {
  const parse = () => parseEnvironment({ [name]: value });
  expect(parse).toThrow(StartupError);
  expect(parse).toThrow(new RegExp(`^${name} .+$`));
  expect(parse).not.toThrow(value);
});

test('the shards of a process must be among those counted', () => {
  expect(parseEnvironment({ SHARD_COUNT: '4', SHARD_IDS: '3, 0,3' }).SHARD_IDS).toEqual([0, 3]);
  expect(() => parseEnvironment({ SHARD_COUNT: '4', SHARD_IDS: '4' })).toThrow(/^SHARD_IDS names a shard/);
});

test("the token and the store's password are secrets, as typed and as sent", () => {
  const environment = parseEnvironment({ DISCORD_TOKEN: 'abc.def', STORE_URL: 'redis://:p%40ss@cache' });
  expect(secretsOf(environment)).toEqual(['abc.def', 'p%40ss', 'p@ss']);
  expect(secretsOf(parseEnvironment({}))).toEqual([]);
});

test('each bad variable gets a line of its own', () => {
  expect(() => parseEnvironment({ STORE_URL: 'x', LOG_LEVEL: 'x' })).toThrow(/^STORE_URL .+\nLOG_LEVEL .+$/);
});
