import { SqliteAdapter } from '../../../src/store/sqlite/adapter.js';
import { plant, storedRecord } from '../../warpwar/support/campaign.js';
import { openHost, seatAt } from '../table.js';
import { red } from './world.js';

/** A campaign of `gm` and `red` in a channel. Gives the answer to Start. */
export async function startCampaign(discord, channel = discord.channel) {
  const lobby = await discord.command('campaign create', { deadline: '24h' }, { channel });
  await discord.press(lobby, 'Join', { user: red });
  return discord.press(lobby, 'Start');
}

/** Moves the start of a campaign's turn back, behind the bots' backs, so that its deadline has passed. */
export async function makeOverdue({ folder }, channel) {
  const adapter = new SqliteAdapter(`${folder}/store.sqlite`);
  const seat = seatAt(openHost(adapter), { table: channel.id });
  const record = await storedRecord(seat);
  await plant(seat, { ...record, clock: { ...record.clock, since: record.clock.since - 25 * 3_600_000 } });
  await adapter.disconnect();
}
