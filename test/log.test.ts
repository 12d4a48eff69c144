import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createLog } from '../src/log.js';

const TOKEN = 'abc.def.ghi';

function written(write) {
  const folder = mkdtempSync(join(tmpdir(), 'astrogator-'));
  const descriptor = openSync(join(folder, 'log'), 'w');
  write(createLog('info', descriptor, [TOKEN]));
  closeSync(descriptor);
  const text = readFileSync(join(folder, 'log'), 'utf8');
  rmSync(folder, { recursive: true });
  return text;
}

test('the token is blanked in messages, fields and errors', () => {
  const text = written((log) => log.error({ header: `Bot ${TOKEN}`, err: new Error(TOKEN) }, `bad ${TOKEN}`));
  expect(text).not.toContain(TOKEN);
  expect(JSON.parse(text)).toMatchObject({ msg: 'bad [secret]', header: 'Bot [secret]', err: { message: '[secret]' } });
});

test('an error keeps its code and its cause, but not the request that it carries', () => {
  const cause = Object.assign(new Error('Unknown interaction'), { code: 10062, requestBody: { content: 'Kestrel' } });
  const text = written((log) => log.warn({ err: new Error('failed', { cause }) }, 'lost'));
  expect(JSON.parse(text).err.cause).toMatchObject({ message: 'Unknown interaction', code: 10062 });
  expect(text).not.toContain('Kestrel');
});

test('a thrown value that is not an error is logged by its type alone', () => {
  expect(JSON.parse(written((log) => log.error({ err: 'Kestrel' }, 'lost'))).err).toEqual({ type: 'string' });
});
