#!/usr/bin/env node
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { COMMANDS } from '../commands/index.js';
import { Catalog } from './dispatch/catalog.js';
import { Dispatcher } from './dispatch/dispatcher.js';
import { type Environment, loadEnvironment, TOKEN_FIX } from './environment.js';
import { createLog } from './log.js';
import { StartupError } from './startup-error.js';
import { SqliteAdapter } from './store/sqlite.js';
import { Store } from './store/store.js';
import { Tables } from './table/tables.js';

const USAGE = `Usage: astrogator [command]

  (no command)        Connect to Discord if DISCORD_TOKEN is set, or else open the console
  console             Open the console, or run the script piped to it
  register            Register the slash commands with Discord, and exit
  register --remove   Take them off again

Settings come from the environment, or from .env in the working directory.`;

const catalog = new Catalog(COMMANDS);

function parseCommandLine(): { command: string | undefined; help: boolean; remove: boolean } {
  const options = { help: { type: 'boolean', short: 'h' }, remove: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true, strict: false });
  const [command, ...spare] = positionals;
  const flags = Object.keys(values).filter((flag) => flag !== 'help' && !(flag === 'remove' && command === 'register'));
  const unknown =
    command && !['console', 'register'].includes(command) ? command : (spare[0] ?? flags.map((flag) => `--${flag}`)[0]);
  if (unknown) throw new StartupError(`${unknown} is not something that astrogator takes here. See astrogator --help.`);
  return { command, help: values.help === true, remove: values.remove === true };
}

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
  const { command, help, remove } = parseCommandLine();
  if (help) return console.log(USAGE);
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
