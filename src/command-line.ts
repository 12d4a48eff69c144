import { parseArgs } from 'node:util';
import { StartupError } from './startup-error.js';

export const USAGE = `Usage: astrogator [command]

  (no command)        Connect to Discord if DISCORD_TOKEN is set, or else open the console
  console             Open the console, or run the script piped to it
  register            Register the slash commands with Discord, and exit
  register --remove   Take them off again
  verify FILE [--commitment HEX]
                      Check the dice in a file from /fair reveal

Settings come from the environment, or from .env in the working directory.`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  remove: { type: 'boolean' },
  commitment: { type: 'string' },
} as const;

const SUBCOMMANDS = new Map<string | undefined, { takesFile?: boolean; flag?: keyof typeof OPTIONS }>([
  [undefined, {}],
  ['console', {}],
  ['register', { flag: 'remove' }],
  ['verify', { takesFile: true, flag: 'commitment' }],
]);

export interface CommandLine {
  command: string | undefined;
  file: string;
  help: boolean;
  remove: boolean;
  commitment: string | undefined;
}

export function parseCommandLine(args: string[]): CommandLine {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true, strict: false });
  const [command, ...operands] = positionals;
  const subcommand = SUBCOMMANDS.get(command);
  const flags = Object.keys(values).filter((flag) => flag !== 'help' && flag !== subcommand?.flag);
  const unknown = subcommand
    ? (operands[subcommand.takesFile ? 1 : 0] ?? flags.map((flag) => `--${flag}`)[0])
    : command;
  if (unknown) throw new StartupError(`${unknown} is not something that astrogator takes here. See astrogator --help.`);
  const help = values.help === true;
  const [file = ''] = operands;
  if (subcommand?.takesFile && !file && !help)
    throw new StartupError(`${command} needs a file. See astrogator --help.`);
  const commitment = values.commitment === undefined ? undefined : String(values.commitment);
  return { command, file, help, remove: values.remove === true, commitment };
}
