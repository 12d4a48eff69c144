#!/usr/bin/env node
import type { Logger } from 'pino';
import { CATALOG } from '../commands/index.js';
import { parseCommandLine, USAGE } from './cli/arguments.js';
import { loadEnvironment, secretsOf, TOKEN_FIX } from './cli/environment.js';
import { createLog } from './cli/log.js';
import { StartupError } from './cli/startup-error.js';
import { runVerify } from './cli/verify.js';
import { Dispatcher } from './dispatch/dispatcher.js';
import { folderBeside, openStore } from './store/open.js';
import type { Store } from './store/store.js';
import { Tables } from './table/tables.js';

async function withStore(url: string, log: Logger, run: (store: Store) => Promise<void>): Promise<void> {
  const store = await openStore(url, log);
  try {
    await run(store);
  } finally {
    await store.close();
  }
}

// The front ends load only when used, since discord.js takes longer to load than all the rest.
async function main(): Promise<void> {
  const { command, file, help, remove, commitment, options } = parseCommandLine(process.argv.slice(2));
  if (help) return console.log(USAGE);
  if (command === 'verify') {
    process.exitCode = runVerify(file, commitment);
    return;
  }
  const environment = loadEnvironment();
  const { DISCORD_TOKEN: token, STORE_URL: url, LOG_LEVEL: level } = environment;

  if (command === 'backup' || command === 'restore') {
    const { runBackup, runRestore } = await import('./backup/commands.js');
    const log = createLog(level, 2, secretsOf(environment));
    if (command === 'backup') return console.log(await runBackup(url, file, log));
    process.exitCode = await runRestore(url, file, options, log, console.log);
    return;
  }
  if (command === 'console' || (!command && !token)) {
    const { runConsole } = await import('./console/console.js');
    const log = createLog(level, 2, secretsOf(environment));
    return withStore(url, log, async (store) => {
      process.exitCode = await runConsole(new Dispatcher(CATALOG, new Tables(store), log), folderBeside(url));
    });
  }
  if (!token) throw new StartupError(`DISCORD_TOKEN is not set, and registering needs it. ${TOKEN_FIX}`);
  const log = createLog(level, 1, secretsOf(environment));
  const { DISCORD_GUILD_ID: guild, DISCORD_API_URL: api, SHARD_COUNT: shardCount, SHARD_IDS: shardIds } = environment;
  const connection = { token, guild, api, shardCount, shardIds };
  if (command === 'register') {
    const { runRegister } = await import('./discord/register.js');
    return runRegister(connection, remove ? [] : CATALOG.commands, log);
  }
  const { runBot } = await import('./discord/bot.js');
  const { HEALTH_PORT: healthPort, RATE_LIMIT: rateLimit } = environment;
  return withStore(url, log, (store) => {
    const tables = new Tables(store);
    return runBot({ connection, tables, dispatcher: new Dispatcher(CATALOG, tables, log), log, healthPort, rateLimit });
  });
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
