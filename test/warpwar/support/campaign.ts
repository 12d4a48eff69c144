import { CampaignStore } from '../../../src/campaign/store.js';
import { openHost, seatAt } from '../../support/table.js';

export const SECRET = '07'.repeat(32);

/** The record of a campaign under way, in which each seat that is not a computer's has the user of the same name. */
export function recordOf(campaign, more = {}) {
  return {
    version: 2,
    id: '100000000000',
    secret: SECRET,
    setUp: { homes: 'spread', battles: campaign.rules.battles },
    players: campaign.empires.map(({ seat, computer }) => ({
      seat,
      user: computer ? undefined : seat,
      ready: false,
      quiet: false,
      rollback: false,
    })),
    former: [],
    clock: { since: 0, warned: false, idle: 0 },
    attempt: 1,
    campaign,
    ...more,
  };
}

/** The stored record at a seat's table. */
export function storedRecord({ tables, origin }) {
  return new CampaignStore(tables.store, origin.table).record();
}

/** Stores a record at a seat's table, in place of any that is there. */
export async function plant({ tables, origin }, record) {
  await tables.store.commit(await new CampaignStore(tables.store, origin.table).commitOf({ record }, undefined));
}

/**
 * A GM with no seat, at a table with a hand-made campaign and no reports yet. `.as('red')` is the red player, and
 * `.campaign()` reads what is stored.
 */
export async function tableWithCampaign(campaign, more = {}, host = openHost()) {
  const gm = seatAt(host);
  await plant(gm, recordOf(campaign, more));
  return { ...gm, record: () => storedRecord(gm), campaign: async () => (await storedRecord(gm)).campaign };
}
