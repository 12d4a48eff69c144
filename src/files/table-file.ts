import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { USER_ID } from '../command/options.js';
import { MEGABYTE } from '../command/request.js';
import { runYielding } from '../command/run-yielding.js';
import type { Game } from '../rules/core/game.js';
import { checkImportedGame } from '../rules/core/import-checks.js';
import type { LongTask } from '../rules/core/long-task.js';
import { quote, Refusal } from '../rules/core/refusal.js';
import { gameFields, gameSchema } from '../rules/core/schema.js';
import { withoutSecrets } from '../rules/core/secrets.js';
import { FORMAT_VERSION } from '../store/format.js';
import { lineAt, uploadText } from './text.js';

export const TABLE_MEGABYTES = 4;
/** More than the fullest table has. Checking millions would stall every table. */
const MOST_VALUES = 175_000;
/** Of any one text, list or object. */
const LONGEST = 1000;
const DEEPEST = 100;
const FAULTS_NAMED = 3;

const FORMAT = 'astrogator-table';
const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const fileSchema = z.strictObject({ ...headSchema.shape, game: gameSchema });

const GIVE_EXPORT = 'Give the table.json that /table export made. A CSV of ships goes to /fleet import.';
const MEND = 'Correct that in the file, or export the table again.';

export function formatTable(whole: Game): Buffer {
  const file = { format: FORMAT, version: FORMAT_VERSION, game: withoutSecrets(whole) };
  const indented = Buffer.from(`${JSON.stringify(file, undefined, 2)}\n`);
  // The fullest table is within the limit on imports only without its indentation.
  return indented.length <= TABLE_MEGABYTES * MEGABYTE ? indented : Buffer.from(`${JSON.stringify(file)}\n`);
}

function tooMuch(cause: string): Refusal {
  return new Refusal(`That file holds more than a table can: ${cause}.`, GIVE_EXPORT);
}

/** Counts the values of JSON that is yet to be parsed. Each but the first follows a comma or opens a list or an object. */
function hasTooManyValues(text: string): boolean {
  let [values, quoted, opened] = [1, false, false];
  for (let at = 0; at < text.length && values <= MOST_VALUES; at++) {
    const sign = text.charAt(at);
    if (sign <= ' ') continue;
    if (opened && sign !== ']' && sign !== '}') values++;
    opened = !quoted && (sign === '[' || sign === '{');
    if (sign === '"') quoted = !quoted;
    else if (sign === '\\') at++;
    else if (sign === ',' && !quoted) values++;
  }
  return values > MOST_VALUES;
}

function checkSizes(value: unknown, depth = 0): void {
  if (typeof value === 'string' && value.length > LONGEST)
    throw tooMuch(`a text of over ${LONGEST.toLocaleString('en')} characters`);
  if (typeof value !== 'object' || value === null) return;
  if (depth > DEEPEST) throw tooMuch(`over ${DEEPEST} levels of nesting`);
  if (Object.keys(value).length > LONGEST)
    throw tooMuch(`a list or an object of over ${LONGEST.toLocaleString('en')} entries`);
  for (const each of Object.values(value)) checkSizes(each, depth + 1);
}

function parseJson(text: string): unknown {
  if (!text.trimStart().startsWith('{')) throw new Refusal('That file is not an exported table.', GIVE_EXPORT);
  if (hasTooManyValues(text)) throw tooMuch(`over ${MOST_VALUES.toLocaleString('en')} values`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(message.match(/at position (\d+)/)?.[1]);
    if (message.includes('end of JSON') || position >= text.trimEnd().length)
      throw new Refusal('That file is cut short.', 'Download it again, or export the table again.');
    const near = message.match(/^Unexpected token .+?, (?:\.\.\.)?"(.*)"/s)?.[1];
    const place = near ? ` near ${quote(near)}` : position >= 0 ? ` at line ${lineAt(text, position)}` : '';
    throw new Refusal(`That file is not valid JSON${place}.`, MEND);
  }
}

function faultOf(issue: z.core.$ZodIssue): string {
  const place = z.core.toDotPath(issue.path) || 'the top level';
  if (issue.code === 'unrecognized_keys') return `${place} has an unknown field, ${quote(issue.keys[0] ?? '')}`;
  if (issue.code === 'invalid_type' && issue.input === undefined) return `${place} is missing`;
  if (issue.code === 'custom') return `${place} has more left than its full, or less than none`;
  return `${place} is wrong (${issue.message.replace(/^Invalid input: /, '')})`;
}

/** The schema describes every fault in one go. So each of the game's lists is cut short once it has enough to name. */
function* dropSurplusFaults({ game }: { game?: Record<string, unknown> }): LongTask<void> {
  for (const [field, schema] of Object.entries(gameFields.shape)) {
    const list = game?.[field];
    if (!Array.isArray(list)) continue;
    let faulty = 0;
    for (const [index, item] of list.entries()) {
      if (!z.validate(schema, [item]) && ++faulty === FAULTS_NAMED) list.length = index + 1;
      yield;
    }
  }
}

/** The game in an exported table, which is trusted no more than what a user types. Other tables get in between the stages. */
export async function parseTableFile(data: Buffer): Promise<Game> {
  const { text } = await uploadText(data, GIVE_EXPORT);
  await setImmediate();
  const json = parseJson(text);
  await setImmediate();
  checkSizes(json);
  const head = headSchema.safeParse(json).data;
  if (!head) throw new Refusal('That file is not an exported table: its format or version is wrong.', GIVE_EXPORT);
  if (head.version > FORMAT_VERSION) {
    throw new Refusal(
      `That file is in format version ${head.version}, from a newer Astrogator. This one reads version ${FORMAT_VERSION}.`,
      'Ask whoever hosts the bot to update it.',
    );
  }
  await runYielding(dropSurplusFaults(json as object));
  const { data: file, error } = fileSchema.safeParse(json, { reportInput: true });
  if (!file) throw new Refusal(`In that file, ${error.issues.slice(0, FAULTS_NAMED).map(faultOf).join('; ')}.`, MEND);
  await setImmediate();
  checkImportedGame(file.game, USER_ID);
  await setImmediate();
  return file.game;
}
