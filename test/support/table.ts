import { pino } from 'pino';
import { expect } from 'vitest';
import { CATALOG } from '../../commands/index.js';
import { Dispatcher } from '../../src/dispatch/dispatcher.js';
import { findShip } from '../../src/rules/core/names.js';
import { statTexts } from '../../src/rules/core/stats.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Store } from '../../src/store/store.js';
import { Tables } from '../../src/table/tables.js';
import { answerText } from '../../src/wording/shared/strip-markdown.js';
import { EXAMPLE_FILES } from './files.js';

export const catalog = CATALOG;

/** A real dispatcher on a real store, in memory unless given an adapter. */
export function openHost(adapter = new SqliteAdapter(':memory:')) {
  const logged = [];
  const store = new Store(adapter);
  const tables = new Tables(store);
  const dispatcher = new Dispatcher(catalog, tables, pino({}, { write: (line) => logged.push(JSON.parse(line)) }));
  return { adapter, store, tables, dispatcher, logged };
}

function frozen(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Freezes every table that the host reads. One that was changed in place would be remembered so, and never stored. */
export function freezing(host) {
  const read = host.tables.read.bind(host.tables);
  host.tables.read = async (...given) => frozen(await read(...given));
  return host;
}

function readable(answer) {
  return {
    ...answer,
    plain: answerText(answer),
    described: answer.files?.[0]?.description,
    labels: answer.buttons.map(({ label }) => label),
  };
}

/**
 * One user's view of one table. The user `gm` has Manage Channels. Answers gain `plain`, the text as a reader sees it,
 * `described`, their picture's description, and `labels`, their buttons' labels.
 */
export function seatAt(host, { table = 'table', server = 'server', user = 'gm', roles = [] } = {}) {
  const origin = { table, server, member: { id: user, roles, manager: user === 'gm' } };
  const send = async (request) => {
    const openFile = async (name) => EXAMPLE_FILES[name] ?? Buffer.from(name);
    const answer = await host.dispatcher.handle({ ...origin, openFile, ...request });
    return { ...readable(answer), ...(answer.notices && { notices: answer.notices.map(readable) }) };
  };
  const game = async () => (await host.tables.read(table)).game;
  return {
    ...host,
    origin,
    send,
    game,
    /** The same table as another user. */
    as: (other, otherRoles = []) => seatAt(host, { table, server, user: other, roles: otherRoles }),
    /** The same user at another table. */
    at: (otherTable, otherServer = server) => seatAt(host, { table: otherTable, server: otherServer, user, roles }),
    /** Sends a line, whether or not it is refused. */
    say: (line) => send({ kind: 'line', line }),
    /** Sends a command whose `file` option has these contents. */
    upload: (name, data) =>
      send({ kind: 'command', name, options: { file: 'file' }, openFile: async () => Buffer.from(data) }),
    /** Sends lines that must all be accepted, and gives the last answer. */
    async run(...lines) {
      const answers = [];
      for (const line of lines) {
        answers.push(await send({ kind: 'line', line }));
        if (answers.at(-1).refused) throw new Error(`${line} was refused: ${answers.at(-1).plain}`);
      }
      return answers.at(-1);
    },
    press(answer, label) {
      const button = answer.buttons.find((each) => each.label === label);
      if (!button) throw new Error(`no button "${label}" among ${answer.labels.join(', ')} on: ${answer.plain}`);
      return send({ kind: 'press', customId: button.customId });
    },
    /** Submits an answer's form, with `changes` over the values that it showed. */
    submit({ form }, changes = {}) {
      const shown = Object.fromEntries(form.inputs.map(({ name, value }) => [name, value]));
      return send({ kind: 'press', customId: form.customId, fields: { ...shown, ...changes } });
    },
    ship: async (name) => findShip(await game(), name),
    /** A ship's stats as they are typed. */
    stats: async (name) => statTexts(findShip(await game(), name)),
    async journal() {
      const entries = [];
      for await (const { revision: _, ...entry } of host.tables.journal(await host.tables.read(table)))
        entries.push(entry);
      return entries;
    },
  };
}

/** A GM at a new table, after the given lines. */
export async function tableWith(...lines) {
  const seat = seatAt(openHost());
  await seat.run(...lines);
  return seat;
}

/** Every key in an adapter with its stored text, to show that something changed nothing. */
export async function contents(adapter) {
  const keys = await adapter.keys('');
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await adapter.get(key)])));
}

/** Sends a line, or runs a function that sends a request, which must be refused privately and store nothing. */
export async function refusalOf(seat, request) {
  const before = await contents(seat.adapter);
  const answer = await (typeof request === 'string' ? seat.say(request) : request());
  expect(answer, answer.plain).toMatchObject({ refused: true, audience: 'private' });
  expect(await contents(seat.adapter)).toEqual(before);
  return answer;
}
