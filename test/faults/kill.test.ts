import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ownStage } from '../support/discord/stage.js';
import { newChannel, red } from '../support/discord/world.js';
import { done, journalIn, keysUnder, rowsOf, shipsIn, withDatabase } from '../support/faults.js';

const KILLS = 20;

/** A number below `bound`, the same on every run. */
function seeded(seed, bound) {
  return createHash('sha256').update(seed).digest().readUInt32BE() % bound;
}

/** Renames a ship, undoes that, saves it as a fleet and rolls. `names` is the ship's name after each change in force. */
async function skirmish(discord, fleet) {
  const channel = newChannel();
  await done(discord.command('ship add', { name: 'Gnat', class: 'fighter' }, { channel }));
  const [actions, names, saves] = [['ship add'], ['Gnat'], []];
  const moves = [
    () => ['ship rename', { ship: names.at(-1), name: `Gnat ${actions.length}` }, ({ name }) => names.push(name)],
    () => (names.length > 1 ? ['undo', {}, () => names.pop()] : moves[0]()),
    () => ['fleet save', { name: fleet }, () => saves.push(names.at(-1))],
    () => ['roll', { expression: '2d6' }, () => undefined],
  ];
  return {
    channel,
    next() {
      const [name, options, effect] = moves[seeded(`${fleet} ${actions.length}`, moves.length)]();
      return { name, options, count: () => [effect(options), actions.push(name)] };
    },
    isAhead: (rows) => Number(rows[`revision:${channel.id}`]) > actions.length,
    check(rows) {
      const { ledger } = JSON.parse(rows[`table:${channel.id}`]);
      const journal = journalIn(rows, channel);
      const times = (name) => actions.filter((each) => each === name).length;
      expect(journal.map(({ action }) => action)).toEqual(actions);
      expect(Number(rows[`revision:${channel.id}`])).toBe(actions.length);
      expect(shipsIn(rows, channel).map(({ name }) => name)).toEqual([names.at(-1)]);
      expect(ledger.history.undo).toHaveLength(names.length);
      const steps = keysUnder(rows, `step:${channel.id}:`).map((key) => Number(key.split(':')[2]));
      expect(new Set(steps)).toEqual(new Set([...ledger.history.undo, ...ledger.history.redo]));
      expect(journal.filter(({ undone }) => undone)).toHaveLength(times('undo'));
      expect([ledger.rolls, journal.filter(({ roll }) => roll).length]).toEqual([times('roll'), times('roll')]);

      const { fleets = [] } = JSON.parse(rows[`server:${channel.guild_id}`] ?? '{}');
      const keyOf = ({ id }) => `fleet:${channel.guild_id}:${id}`;
      const saved = saves.at(-1);
      const listed = fleets.find(({ name }) => name === fleet);
      expect(keysUnder(rows, 'fleet:')).toEqual(fleets.map(keyOf).sort());
      expect([listed?.ships[0].name, listed && JSON.parse(rows[keyOf(listed)]).ships[0].name]).toEqual([saved, saved]);
    },
  };
}

/** Resolves turn after turn. Each moves the deadline, and files the map, the dice and two reports. */
async function campaign(discord) {
  const channel = newChannel();
  const lobby = await done(discord.command('campaign create', { deadline: '24h' }, { channel }));
  await discord.press(lobby, 'Join', { user: red });
  await discord.press(lobby, 'Start');
  const key = (part) => `campaign:${channel.id}:${part}`;
  const turnIn = (rows, part) => JSON.parse(rows[key(part)]).campaign.turn;
  let turn = 1;
  return {
    channel,
    next: () => ({ name: 'campaign resolve', options: {}, count: () => turn++ }),
    isAhead: (rows) => turnIn(rows, 'now') > turn,
    check(rows) {
      const turnReports = (part, when) =>
        keysUnder(rows, key(`${part}:`)).filter((each) => +each.split(':')[3] === when);
      const papers = (when) => ['report', 'survey', 'draw'].map((part) => turnReports(part, when).length);
      expect(turnIn(rows, 'now')).toBe(turn);
      expect(papers(turn)).toEqual([0, 0, 0]);
      expect(keysUnder(rows, 'due:')).toHaveLength(1);
      if (turn > 1) expect([turnIn(rows, 'before'), ...papers(turn - 1)]).toEqual([turn - 1, 2, 1, 1]);
    },
  };
}

/** Plays until an action goes unanswered, and gives that action. */
async function playOn(discord, player, onAnswer, isKilled) {
  while (!isKilled()) {
    const move = player.next();
    const message = await discord.command(move.name, move.options, { channel: player.channel }).catch(() => undefined);
    if (!message) return move;
    expect(message.private, message.content).toBe(false);
    move.count();
    onAnswer();
  }
  return undefined;
}

test(`${KILLS} kills under load lose no answered action, and leave none half done`, { timeout: 600_000 }, async () => {
  const stage = await ownStage();
  const { discord } = stage;
  await stage.start();
  const players = [await campaign(discord)];
  for (const fleet of ['Alpha', 'Beta', 'Gamma', 'Delta', 'Epsilon']) players.push(await skirmish(discord, fleet));
  let cutShort = 0;

  for (let kill = 0; kill < KILLS; kill++) {
    let answersLeft = 6 + seeded(`answers ${kill}`, 30);
    let killed = false;
    const onAnswer = async () => {
      if (--answersLeft !== 0) return;
      await sleep(seeded(`delay ${kill}`, 25));
      await stage.bot.stop('SIGKILL');
      killed = true;
      for (const exchange of discord.exchanges.values()) exchange.fail(new Error('killed'));
    };
    const unanswered = await Promise.all(players.map((player) => playOn(discord, player, onAnswer, () => killed)));
    expect(await stage.bot.exited).toBe('SIGKILL');
    cutShort += unanswered.filter(Boolean).length;

    await stage.start();
    const rows = rowsOf(stage);
    for (const [index, player] of players.entries()) {
      // An action that was never answered may have landed, but then all of it has.
      if (player.isAhead(rows)) unanswered[index]?.count();
      player.check(rows);
    }
  }
  expect(cutShort).toBeGreaterThanOrEqual(KILLS);
  expect(withDatabase(stage, (database) => database.pragma('integrity_check', { simple: true }))).toBe('ok');
});
