import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { parseEnvFile } from './files/env.js';
import { StartupError } from './startup-error.js';

const ENV_FILE = '.env';
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export const TOKEN_FIX =
  "Copy a new one from the Bot page of your application in Discord's developer portal (Reset Token).";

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
      /^sqlite:(?!\/\/$)./,
      'is not a store that this release can open. Give sqlite:PATH, such as sqlite:data/astrogator.sqlite.',
    )
    .default('sqlite:data/astrogator.sqlite'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `is not a log level. Choose from ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
});

export type Environment = z.infer<typeof environmentSchema>;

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

/** A blank variable counts as unset. */
export function parseEnvironment(variables: Variables): Environment {
  const filled = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = environmentSchema.safeParse(Object.fromEntries(filled));
  if (result.success) return result.data;
  throw new StartupError(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('\n'));
}

/** The process's variables, over those in `.env` in the working directory. */
export function loadEnvironment(): Environment {
  return parseEnvironment({ ...readEnvFile(), ...process.env });
}
