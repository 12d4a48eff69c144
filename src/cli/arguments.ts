import { parseArgs } from 'node:util';
import type { RestoreOptions } from '../backup/compare.js';
import { StartupError } from './startup-error.js';

export const USAGE = `Usage: astrogator [command]

  (no command)        Connect to Discord if DISCORD_TOKEN is set, or else open the console
  console             Open the console, or run the script piped to it
  register            Register the slash commands with Discord, and exit
  register --remove   Take them off again
  verify FILE [--commitment HEX]
                      Check the dice in a file from /fair reveal
  backup FILE         Copy the whole store to a file, even while the bot runs
  restore FILE        Put back what the store lacks, or holds damaged
    --replace         Put back the rest too, losing what was played since
    --only ID         Restore one channel's table, or one server's fleets and defaults
    --new-secrets     Retire the restored dice secrets, in case any was revealed since

Settings come from the environment, or from .env in the working directory.`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  remove: { type: 'boolean' },
  commitment: { type: 'string' },
  replace: { type: 'boolean' },
  only: { type: 'string', multiple: true },
  'new-secrets': { type: 'boolean' },
} as const;

const SUBCOMMANDS = new Map<string | undefined, { takesFile?: boolean; flags?: string[] }>([
  [undefined, {}],
  ['console', {}],
  ['register', { flags: ['remove'] }],
  ['verify', { takesFile: true, flags: ['commitment'] }],
  ['backup', { takesFile: true }],
  ['restore', { takesFile: true, flags: ['replace', 'only', 'new-secrets'] }],
]);

interface CommandLine {
  command: string | undefined;
  file: string;
  help: boolean;
  remove: boolean;
  commitment: string | undefined;
  options: RestoreOptions;
}

/** Taken loosely, a bare `--only` beside `--replace` would replace every table. */
function onlyOf(given: (string | boolean)[] | undefined): string | undefined {
  if (!given) return undefined;
  const [id] = given;
  if (given.length === 1 && typeof id === 'string' && /^[^-]/.test(id)) return id.replace(/^<#(\d+)>$/, '$1');
  throw new StartupError('--only needs the id of one channel or server. Run restore once for each.');
}

export function parseCommandLine(args: string[]): CommandLine {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true, strict: false });
  const [command, ...operands] = positionals;
  const subcommand = SUBCOMMANDS.get(command);
  const flags = Object.keys(values).filter((flag) => flag !== 'help' && !subcommand?.flags?.includes(flag));
  const unknown = subcommand
    ? (operands[subcommand.takesFile ? 1 : 0] ?? flags.map((flag) => `--${flag}`)[0])
    : command;
  if (unknown) throw new StartupError(`${unknown} is not something that astrogator takes here. See astrogator --help.`);
  const help = values.help === true;
  const [file = ''] = operands;
  if (subcommand?.takesFile && !file && !help)
    throw new StartupError(`${command} needs a file. See astrogator --help.`);
  const commitment = values.commitment === undefined ? undefined : String(values.commitment);
  const valued = ['replace', 'new-secrets'].find((flag) => typeof values[flag] === 'string');
  if (valued) throw new StartupError(`--${valued} takes no value. For one table, add --only ID.`);
  const options = {
    replace: values.replace === true,
    newSecrets: values['new-secrets'] === true,
    only: onlyOf(values.only),
  };
  return { command, file, help, remove: values.remove === true, commitment, options };
}
