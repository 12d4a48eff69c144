import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { siteAt, sqliteSite } from '../support/backup.js';
import { BotProcess } from '../support/discord/bot-process.js';
import { ownStage } from '../support/discord/stage.js';
import { newChannel } from '../support/discord/world.js';
import { NO_REDIS, ownRedis } from '../support/redis.js';

const WAIT = { timeout: 60_000 };

const SITES = {
  SQLite: ({ folder }) => sqliteSite(join(folder, 'store.sqlite')),
  async Redis() {
    const redis = await ownRedis();
    return siteAt(redis.url, await redis.adapter());
  },
};

/** A table's record, revision and log must tell one story. Gives its log. */
async function requireWhole(gm) {
  const [{ revision, metadata }, journal] = [await gm.tables.read(gm.origin.table), await gm.journal()];
  const sinceRestore = journal.slice(journal.findLastIndex(({ action }) => action === 'restore') + 1);
  expect(sinceRestore.flatMap(({ roll }) => roll?.number ?? [])).toEqual(
    Array.from({ length: metadata.rolls }, (_, n) => n + 1),
  );
  expect(await gm.adapter.keys(`journal:${gm.origin.table}:`)).toHaveLength(journal.length);
  expect(await gm.tables.entry({ id: gm.origin.table }, revision)).toMatchObject(journal.at(-1));
  const added = journal.filter(({ action, undone }) => action === 'ship add' && !undone);
  expect((await gm.game()).ships).toHaveLength(added.length);
  return journal;
}

for (const [name, open] of Object.entries(SITES))
  test.skipIf(name === 'Redis' && NO_REDIS)(
    `${name} is backed up and restored while the bot is under load`,
    { timeout: 180_000 },
    async () => {
      const stage = await ownStage();
      const { discord, folder } = stage;
      const site = await open(stage);
      const env = { STORE_URL: site.url, LOG_LEVEL: 'info' };
      await stage.start({ env });
      const astrogator = async (...args) => {
        const program = new BotProcess(discord, folder, { args, env });
        return { code: await program.exited, said: program.stdout + program.stderr };
      };

      const channels = Array.from({ length: 4 }, () => newChannel());
      const rounds = channels.map(() => 0);
      let playing = true;
      const players = Promise.all(
        channels.map(async (channel, at) => {
          for (; playing; rounds[at]++) {
            await discord.command('ship add', { name: `Gnat ${rounds[at]}`, class: 'fighter' }, { channel });
            await discord.command('roll', { expression: '2d6' }, { channel });
            if (rounds[at] > 1) await discord.command('undo', {}, { channel });
          }
        }),
      );
      const playOn = () => {
        const from = [...rounds];
        return Promise.race([players, vi.waitUntil(() => rounds.every((count, at) => count > from[at] + 2), WAIT)]);
      };

      try {
        await playOn();
        expect(await astrogator('backup', 'a.backup')).toMatchObject({
          code: 0,
          said: expect.stringContaining('4 tables'),
        });
        await playOn();
        const restored = await astrogator('restore', 'a.backup', '--replace');
        expect(restored).toMatchObject({ code: 0, said: expect.stringContaining('Replaced: 4 tables') });
        await playOn();
      } finally {
        playing = false;
        await players;
      }

      const copy = sqliteSite();
      await copy.restore(join(folder, 'a.backup'));
      for (const { id } of channels) {
        const [saved, live] = [await requireWhole(copy.gm.at(id)), await requireWhole(site.gm.at(id))];
        const lines = (journal) => journal.slice(0, saved.length).map(({ at, line }) => at + line);
        expect([lines(live), live[saved.length].action]).toEqual([lines(saved), 'restore']);
      }
      expect(await astrogator('restore', 'none.backup')).toMatchObject({
        code: 1,
        said: expect.stringContaining('ENOENT'),
      });
    },
  );
