import { expect, test } from 'vitest';
import { parseEnvFile } from '../../src/cli/environment.js';
import { SAVED_AS } from '../support/files.js';

test.each(SAVED_AS)('a .env saved as %s is read', (_, save) => {
  const text = 'DISCORD_TOKEN=a.b\n\n# LOG_LEVEL=info\nDISCORD_GUILD_ID=\nstray words\nSTORE_URL="sqlite:é €.db"\n';
  expect(parseEnvFile(save(text))).toEqual({ DISCORD_TOKEN: 'a.b', DISCORD_GUILD_ID: '', STORE_URL: 'sqlite:é €.db' });
});

test.each([
  [String.raw`A="C:\new\table #1" # here`, String.raw`C:\new\table #1`],
  [String.raw`A=C:\new # here`, String.raw`C:\new`],
  ["  A = 'b c'  ", 'b c'],
  ['A=“b”', 'b'],
  ['a=b', 'b'],
  ['"A=b" ', 'b'],
  ['set A=b', 'b'],
  ['export A=b', 'b'],
  ['$env:A = "b"', 'b'],
])('%s sets A to %s', (line, value) => {
  expect(parseEnvFile(Buffer.from(line))).toEqual({ A: value });
});
