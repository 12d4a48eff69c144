import type { Button, Notice } from '../command/reply.js';
import { auditFile, omissionsNote, VERIFY_HINT, withMissing } from '../fairness/audit.js';
import { commitmentOf } from '../fairness/dice-stream.js';
import { wholeMapData } from '../rules/warpwar/map-data.js';
import type { Verdict } from '../rules/warpwar/state.js';
import { lines } from '../wording/shared/text.js';
import { battleDeadlineLine, deadlineLine, playerNames, verdictLine } from '../wording/warpwar/campaign.js';
import { mapPicture } from '../wording/warpwar/map.js';
import { sideName } from '../wording/warpwar/names.js';
import { awaited, findPlayer } from './players.js';
import type { CampaignPlayer, CampaignRecord, Draw, StartedCampaign } from './record.js';
import type { CampaignStore } from './store.js';

export const JOIN: Button = { label: 'Join', action: 'campaign join', options: {}, style: 'primary' };
export const START: Button = { label: 'Start', action: 'campaign start', options: {} };
export const MY_ORDERS: Button = { label: 'My orders', action: 'order list', options: {} };
export const MY_BATTLES: Button = { label: 'My battles', action: 'order battle', options: {}, style: 'primary' };
export const REPORT_SO_FAR: Button = { label: 'Report so far', action: 'campaign so-far', options: {} };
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

/** Someone who has just acted needs no ping. */
export function withoutPing(notice: Notice, user: string | undefined): Notice {
  return { ...notice, pings: notice.pings?.filter((each) => each !== user) };
}

/** It names nobody, since who is fighting is a secret. */
export function battlesNotice({ campaign }: StartedCampaign): Notice {
  return {
    text: lines(`**Turn ${campaign.turn} waits on battle orders**`, 'Your report so far shows whether any are yours.'),
    buttons: [
      { ...REPORT_SO_FAR, style: 'primary' },
      { ...MY_BATTLES, style: undefined },
    ],
  };
}

const SUMMONS_REFUSED = lines(
  '**A battle waits on someone whom the bot cannot DM**',
  'Every player should check `/order battle`.',
);

/** In DMs, where a ping does not tell the channel who is fighting. */
export function battleDms(record: StartedCampaign, players: readonly CampaignPlayer[]): Notice[] {
  return players.flatMap((player) => {
    const text = lines(
      '**A battle waits on your orders**',
      "In the campaign's channel, `/campaign report` has the turn so far, and `/order battle` the fight.",
      battleDeadlineLine(record, player),
    );
    return pingable([player]).map((to) => ({ text, to, ifRefused: { text: SUMMONS_REFUSED, audience: 'public' } }));
  });
}

/** Finds out, as `user` takes a seat, whether a live battle's summons could reach them. `requester` is told if not. */
export function trialDms(record: CampaignRecord, user: string | undefined, requester: string): Notice[] {
  const seated = user && findPlayer(record, user);
  if (!seated || seated.quiet || record.setUp.battles !== 'live') return [];
  const side = sideName(seated.seat);
  const [whom, fix] = user === requester ? ['you', 'Allow'] : [`${side}'s player`, 'Ask them to allow'];
  const refused = lines(
    `**The bot cannot DM ${whom}**, and that is how it calls players to a live battle.`,
    `${fix} direct messages in this server's Privacy Settings, and test it with \`/campaign pings on:true\`. Until then, only \`/order battle\` shows that one is waiting.`,
  );
  const text = lines(
    `**You play ${side} in a WarpWar campaign**`,
    'You will get a DM here when a battle waits on you.',
  );
  return [{ text, to: user, ifRefused: { text: refused, audience: 'private' } }];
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
  const actions = draws.flatMap((draw, place) =>
    draw ? { number: place === 0 ? 1 : place + 1 + gone, id: draw.id, dice: draw.dice } : [],
  );
  const audit = withMissing({
    commitment: commitmentOf(secret),
    secret,
    rolls: draws.length + gone,
    dropped: gone > 0 ? { first: 2, last: 1 + gone } : undefined,
    actions,
    entered: [],
  });
  return {
    text: lines(
      `**${verdictLine(record, verdict)}**`,
      `This is the whole galaxy as it ended. \`/campaign report\` and \`/campaign map\` now show anyone any player's turns.`,
      `The campaign's dice secret was \`${secret}\`. ${VERIFY_HINT}`,
      omissionsNote(audit),
    ),
    picture: mapPicture(wholeMapData(campaign), { title: 'The whole galaxy' }),
    files: [await auditFile(audit)],
    buttons: [myReport(campaign.turn - 1), MAP],
  };
}
