import { CampaignStore } from '../../../src/campaign/store.js';
import { buildReports } from '../../../src/campaign/turn.js';
import { tableWithCampaign } from './campaign.js';
import { campaignWith, finish } from './state.js';

/** Stores the reports that `stage` would give. Only Red has `news` and `battles`. */
export async function plantReports(gm, stage, { news = [], battles = [] } = {}) {
  const told = stage.empires.map(({ seat }) => ({ seat, news: seat === 'red' ? news : [], battles: [] }));
  const turnReports = finish(buildReports(stage, told));
  turnReports.reports[0].dispatch.battles = battles;
  const campaignStore = new CampaignStore(gm.tables.store, gm.origin.table);
  await gm.tables.store.commit(await campaignStore.commitOf({ record: await gm.record(), turnReports }, undefined));
}

/** A table after turn 1, at which Red was told `news` and has `battles` in place of any that were fought. */
export async function afterTurn({ news, battles, record = {}, ...changes } = {}) {
  const campaign = campaignWith({ turn: 2, ...changes });
  const gm = await tableWithCampaign(campaign, record);
  await plantReports(gm, campaignWith());
  await plantReports(gm, campaign, { news, battles });
  return gm;
}

/** The select whose placeholder starts with `start`. */
export function selectOf({ selects = [] }, start) {
  return selects.find(({ placeholder }) => placeholder.startsWith(start));
}

/** Picks the first choice whose label starts with `label`. */
export function pick(seat, answer, start, label) {
  const select = selectOf(answer, start);
  const choice = select?.choices.find((each) => each.label.startsWith(label));
  if (!choice) throw new Error(`no choice "${label}" in "${start}" among ${JSON.stringify(answer.selects)}`);
  return seat.send({ kind: 'press', customId: select.customId, picked: [choice.value] });
}
