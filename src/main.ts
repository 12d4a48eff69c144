#!/usr/bin/env node
import { dirname } from 'node:path';
import { COMMANDS } from '../commands/index.js';
import { parseCommandLine, USAGE } from './command-line.js';
import { Catalog } from './dispatch/catalog.js';
import { Dispatcher } from './dispatch/dispatcher.js';
import { type Environment, loadEnvironment, TOKEN_FIX } from './environment.js';
import { createLog } from './log.js';
import { StartupError } from './startup-error.js';
import { SqliteAdapter } from './store/sqlite.js';
import { Store } from './store/store.js';
import { Tables } from './table/tables.js';
import { runVerify } from './verify-command.js';

const catalog = new Catalog(COMMANDS);

function storePath({ STORE_URL }: Environment): string {
  return STORE_URL.replace(/^sqlite:(\/\/)?/, '');
}

async function withTables(environment: Environment, run: (tables: Tables) => Promise<void>): Promise<void> {
  let store: Store;
  try {
    store = new Store(new SqliteAdapter(storePath(environment)));
  } catch (error) {
    throw new StartupError(
      `STORE_URL names a store that could not be opened (${(error as Error).message}). Point it at an Astrogator store, or at a new file in a folder that this user may write to.`,
    );
  }
  try {
    await run(new Tables(store));
  } finally {
    await store.close();
  }
}

// The front ends load only when used, since discord.js takes longer to load than all the rest.
async function main(): Promise<void> {
  const { command, file, help, remove, commitment } = parseCommandLine(process.argv.slice(2));
  if (help) return console.log(USAGE);
  if (command === 'verify') {
    process.exitCode = runVerify(file, commitment);
    return;
  }
  const environment = loadEnvironment();
  const { DISCORD_TOKEN: token, DISCORD_GUILD_ID: guild, DISCORD_API_URL: api, LOG_LEVEL: level } = environment;

  if (command === 'console' || (!command && !token)) {
    const { runConsole } = await import('./console/console.js');
    return withTables(environment, async (tables) => {
      const dispatcher = new Dispatcher(catalog, tables, createLog(level, 2, token));
      process.exitCode = await runConsole(dispatcher, dirname(storePath(environment)));
    });
  }
  if (!token) throw new StartupError(`DISCORD_TOKEN is not set, and registering needs it. ${TOKEN_FIX}`);
  const log = createLog(level, 1, token);
  if (command === 'register') {
    const { runRegister } = await import('./discord/register.js');
    return runRegister({ token, guild, api }, remove ? [] : COMMANDS, log);
  }
  const { runBot } = await import('./discord/bot.js');
  return withTables(environment, (tables) => runBot({ token, guild, api }, new Dispatcher(catalog, tables, log), log));
}

try {
  await main();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
// A connection that discord.js is still retrying would keep the process alive, so leave once the output is written.
process.stdout.write('', () => process.exit());
