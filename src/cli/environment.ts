import { existsSync, readFileSync } from 'node:fs';
import { unescape as decode } from 'node:querystring';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { decodeText } from '../files/text.js';
import { StartupError } from './startup-error.js';

/** With the words that a shell's way of setting a variable puts first. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?(\w+)\s*=\s*(.*)$/i;

/** Within double quotes Node would read the `\n` of `C:\new` as a line break, and it does not know curly ones. */
function literal(value: string): string {
  const [, quoted] = value.match(/^["“”„‘’]([^"“”]*)["“”‘’]\s*(#.*)?$/) ?? [];
  return quoted === undefined ? value : `\`${quoted}\``;
}

/** Each line is parsed alone, since Node 20 joins a line that it cannot read to the next one. */
export function parseEnvFile(data: Buffer): Record<string, string | undefined> {
  const variables = decodeText(data)
    .text.split('\n')
    .flatMap((line) => {
      // cmd's echo keeps the quotes round a whole line.
      const [, name, value = ''] =
        line
          .trim()
          .replace(/^(?:set\s+)?"(.*)"$/i, '$1')
          .match(ASSIGNMENT) ?? [];
      return name ? Object.entries(parseEnv(`${name.toUpperCase()}=${literal(value)}\n`)) : [];
    });
  return Object.fromEntries(variables);
}

const ENV_FILE = '.env';
const MOST_SHARDS = 10_000;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export const TOKEN_FIX =
  "Copy a new one from the Bot page of your application in Discord's developer portal (Reset Token).";

function whole(min: number, max: number, problem: string): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => (/^\d+$/.test(text) ? Number(text) : -1))
    .refine((number) => number >= min && number <= max, problem);
}

/** Each message follows the variable's name. None repeats a value, since a token may be pasted into the wrong line. */
const environmentSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ''))
    .regex(/^[\w.-]+$/, `has spaces or other characters that no bot token has. ${TOKEN_FIX}`)
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .refine(
      (id) => /^\d{1,20}$/.test(id) && BigInt(id) < 2n ** 63n,
      'is not a server id. Turn on Developer Mode in Discord, right-click the server and choose Copy Server ID, or leave it unset.',
    )
    .optional(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'is not an http or https address. Give one such as http://127.0.0.1:8080/api, or leave it unset.',
    })
    .overwrite((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  STORE_URL: z
    .string()
    .regex(
      /^(sqlite:(?!\/\/$)|rediss?:\/\/)./,
      'is not a store that this release can open. Give sqlite:PATH, such as sqlite:data/astrogator.sqlite, or redis://HOST:PORT.',
    )
    .refine(
      (url) => !url.startsWith('redis') || URL.canParse(url),
      'is not a Redis address. Give redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, with the password percent-encoded.',
    )
    .default('sqlite:data/astrogator.sqlite'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `is not a log level. Choose from ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
  SHARD_COUNT: whole(
    1,
    MOST_SHARDS,
    'is not a number of shards. Give the count for all processes together, such as 4.',
  ).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d{1,5}([,\s]+\d{1,5})*$/, 'is not a list of shards. Give those that this process runs, such as 0,1.')
    .transform((list) => [...new Set(list.split(/[,\s]+/).map(Number))].sort((a, b) => a - b))
    .optional(),
  HEALTH_PORT: whole(0, 65_535, 'is not a port. Give one such as 9090, or leave it unset.').optional(),
  RATE_LIMIT: whole(
    0,
    1_000_000,
    'is not a number of actions a minute. Give one such as 120, or 0 for no limit.',
  ).optional(),
});

type Environment = z.infer<typeof environmentSchema>;

type Variables = Record<string, string | undefined>;

function readEnvFile(): Variables {
  if (!existsSync(ENV_FILE) && existsSync(`${ENV_FILE}.txt`))
    throw new StartupError(`${ENV_FILE} was saved as ${ENV_FILE}.txt, as Notepad does. Rename it to ${ENV_FILE}.`);
  try {
    return existsSync(ENV_FILE) ? parseEnvFile(readFileSync(ENV_FILE)) : {};
  } catch (error) {
    throw new StartupError(
      `${ENV_FILE} could not be read (${(error as Error).message}). Check that it is a file that this user may read.`,
    );
  }
}

function checkShards(environment: Environment): Environment {
  const { SHARD_COUNT: count, SHARD_IDS: ids } = environment;
  if (ids && count === undefined)
    throw new StartupError('SHARD_IDS needs SHARD_COUNT. Give every process the same count of shards in all.');
  if (ids?.some((id) => id >= (count ?? 0)))
    throw new StartupError(
      'SHARD_IDS names a shard that does not exist. They run from 0 to one less than SHARD_COUNT.',
    );
  return environment;
}

/** What a log must never show. */
export function secretsOf({ DISCORD_TOKEN: token, STORE_URL: url }: Environment): string[] {
  const password = url.startsWith('redis') ? new URL(url).password : '';
  return [token, password, decode(password)].flatMap((secret) => secret || []);
}

/** A blank variable counts as unset. */
export function parseEnvironment(variables: Variables): Environment {
  const filled = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = environmentSchema.safeParse(Object.fromEntries(filled));
  if (result.success) return checkShards(result.data);
  throw new StartupError(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('\n'));
}

/** The process's variables, over those in `.env` in the working directory. */
export function loadEnvironment(): Environment {
  return parseEnvironment({ ...readEnvFile(), ...process.env });
}
