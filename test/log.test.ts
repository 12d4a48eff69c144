import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createLog } from '../src/log.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, writeSync: vi.fn(fs.writeSync) };
});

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

test('lines that cannot be written are kept up to a limit, and the rest are counted', () => {
  const text = written((log) => {
    vi.mocked(writeSync).mockImplementation(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    });
    // Eleven of these pass 1 MiB.
    for (let line = 0; line < 15; line++) log.info({ line }, 'x'.repeat(100_000));
    vi.mocked(writeSync).mockReset();
    log.info('lost too');
    log.info('written');
  });
  const entries = text.trim().split('\n').map(JSON.parse);
  expect(entries.slice(0, 11).map(({ line }) => line)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(entries.slice(11)).toMatchObject([{ msg: 'log lines were lost', lines: 5 }, { msg: 'written' }]);
});
