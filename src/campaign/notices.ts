import type { Button, Notice } from '../command/reply.js';
import { auditFile, droppedNote, VERIFY_HINT } from '../fairness/audit.js';
import { commitmentOf } from '../fairness/dice-stream.js';
import { wholeMapData } from '../rules/warpwar/map-data.js';
import type { Verdict } from '../rules/warpwar/state.js';
import { lines } from '../wording/shared/text.js';
import { battleDeadlineLine, deadlineLine, playerNames, verdictLine } from '../wording/warpwar/campaign.js';
import { mapPicture } from '../wording/warpwar/map.js';
import { awaited } from './players.js';
import type { CampaignPlayer, Draw, StartedCampaign } from './record.js';
import type { CampaignStore } from './store.js';

export const JOIN: Button = { label: 'Join', action: 'campaign join', options: {}, style: 'primary' };
export const START: Button = { label: 'Start', action: 'campaign start', options: {} };
export const MY_ORDERS: Button = { label: 'My orders', action: 'order list', options: {} };
export const MY_BATTLES: Button = { label: 'My battles', action: 'order battle', options: {}, style: 'primary' };
export const MAP: Button = { label: 'Map', action: 'campaign map', options: {} };
export const RESUME: Button = { label: 'Resume', action: 'campaign pause', options: { resume: 'yes' } };

export function myReport(turn: number): Button {
  return { label: 'My report', action: 'campaign report', options: { turn: `${turn}` }, style: 'primary' };
}

export function readyButton(turn: number, ready = true): Button {
  const options = { turn: `${turn}`, ...(!ready && { ready: 'no' }) };
  return { label: ready ? 'Ready' : 'Not ready', action: 'campaign ready', options };
}

export function pingable(players: readonly CampaignPlayer[]): string[] {
  return players.flatMap(({ user, quiet }) => (user && !quiet ? user : []));
}

/** Says who is awaited for the turn's orders, and pings them unless the campaign is paused. */
export function turnNotice(lead: string, record: StartedCampaign, ...notes: (string | false)[]): Notice {
  const { turn } = record.campaign;
  const late = awaited(record);
  const paused = record.clock.pausedAt !== undefined;
  return {
    text: lines(
      `**${lead}**`,
      ...notes,
      late.length > 0 ? `Turn ${turn} waits on ${playerNames(late)}.` : `Turn ${turn} waits on nobody.`,
      late.length > 0 || paused
        ? deadlineLine(record)
        : 'A GM can play it with `/campaign resolve`, or stop with `/campaign end`.',
    ),
    buttons: [myReport(turn - 1), MY_ORDERS, readyButton(turn), ...(paused ? [RESUME] : [])],
    pings: paused ? [] : pingable(late),
  };
}

/** It names nobody, since who is fighting is a secret. */
export function battlesNotice({ campaign }: StartedCampaign): Notice {
  return {
    text: lines(`**Turn ${campaign.turn} waits on battle orders**`, 'My battles shows whether any are yours.'),
    buttons: [MY_BATTLES],
  };
}

/** In DMs, where a ping does not tell the channel who is fighting. */
export function battleDms(record: StartedCampaign, players: readonly CampaignPlayer[]): Notice[] {
  return players.flatMap((player) => {
    const text = lines(
      '**A battle waits on your orders**',
      "Run `/order battle` in the campaign's channel.",
      battleDeadlineLine(record, player),
    );
    return pingable([player]).map((to) => ({ text, to }));
  });
}

export async function endNotice(
  record: StartedCampaign,
  verdict: Verdict,
  campaignStore: CampaignStore,
  last?: Draw,
): Promise<Notice> {
  const { campaign, secret } = record;
  const draws = [...(await campaignStore.draws()), ...(last ? [last] : [])];
  const gone = await campaignStore.drawsDropped();
  const actions = draws.map(({ id, dice }, place) => ({ number: place === 0 ? 1 : place + 1 + gone, id, dice }));
  const dropped = gone > 0 ? { first: 2, last: 1 + gone } : undefined;
  const audit = {
    commitment: commitmentOf(secret),
    secret,
    rolls: actions.length + gone,
    dropped,
    actions,
    entered: [],
  };
  return {
    text: lines(
      `**${verdictLine(record, verdict)}**`,
      `This is the whole galaxy as it ended. \`/campaign report\` and \`/campaign map\` now show anyone any player's turns.`,
      `The campaign's dice secret was \`${secret}\`. ${VERIFY_HINT}`,
      droppedNote(audit),
    ),
    picture: mapPicture(wholeMapData(campaign), { title: 'The whole galaxy' }),
    files: [await auditFile(audit)],
    buttons: [myReport(campaign.turn - 1), MAP],
  };
}
