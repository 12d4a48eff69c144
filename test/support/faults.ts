import { execFileSync, spawnSync } from 'node:child_process';
import Database from 'better-sqlite3';
import { expect } from 'vitest';

/** Runs `work` on a connection of its own to a stage's store. */
export function withDatabase({ folder }, work) {
  const database = new Database(`${folder}/store.sqlite`);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Every key with its stored text, read without the code under test. */
export function rowsOf(stage) {
  return withDatabase(stage, (database) => Object.fromEntries(database.prepare('SELECT * FROM keyv').raw().all()));
}

export function overwrite(stage, key, text) {
  withDatabase(stage, (database) => database.prepare('REPLACE INTO keyv VALUES (?, ?)').run(key, text));
}

export function keysUnder(rows, prefix) {
  return Object.keys(rows)
    .filter((key) => key.startsWith(prefix))
    .sort();
}

export function journalIn(rows, channel) {
  return keysUnder(rows, `journal:${channel.id}:`).map((key) => JSON.parse(rows[key]));
}

export function shipsIn(rows, channel) {
  const { ids } = JSON.parse(rows[`roster:${channel.id}`]);
  return ids.map((id) => JSON.parse(rows[`ship:${channel.id}:${id}`]).ship);
}

/** Waits for an answer that the whole channel must see, as a refusal never is. */
export async function done(answer) {
  const message = await answer;
  expect(message.private, message.content).toBe(false);
  return message;
}

export async function refused(answer, words) {
  expect(await answer).toMatchObject({ private: true, content: expect.stringMatching(words) });
}

/** Whether this machine, and this user, can run a command. */
export function canRun(program, ...args) {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0;
}

export const NO_PRLIMIT = !canRun('prlimit', '--version');

/** The kernel then fails every write that the process makes past this many `bytes` into a file. */
export function limitFiles({ pid }, bytes) {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
}
