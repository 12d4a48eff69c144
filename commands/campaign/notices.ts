import type { Notice } from '../../src/dispatch/reply.js';
import { wholeAtlas } from '../../src/rules/warpwar/atlas.js';
import type { Verdict } from '../../src/rules/warpwar/state.js';
import type { Cabinet } from '../../src/table/campaign/cabinet.js';
import { battleDeadline } from '../../src/table/campaign/deadlines.js';
import type { Seated, Started } from '../../src/table/campaign/record.js';
import type { Draw } from '../../src/table/campaign/report.js';
import { commitmentOf } from '../../src/table/dice-stream.js';
import { droppedNote } from '../../src/wording/audit.js';
import { lines } from '../../src/wording/text.js';
import { mapPicture } from '../../src/wording/warpwar/atlas.js';
import { deadlineLine, playerNames, verdictLine } from '../../src/wording/warpwar/campaign.js';
import { momentText } from '../../src/wording/warpwar/periods.js';
import { auditFile, VERIFY_HINT } from '../fair/audit-file.js';
import { awaited } from './awaited.js';
import { MAP, MY_BATTLES, MY_ORDERS, myReport, RESUME, readyButton } from './buttons.js';

export function pingable(players: readonly Seated[]): string[] {
  return players.flatMap(({ user, quiet }) => (user && !quiet ? user : []));
}

/** Says who is awaited for the turn's orders, and pings them unless the campaign is paused. */
export function turnNotice(lead: string, record: Started, ...notes: (string | false)[]): Notice {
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
export function battlesNotice({ campaign }: Started): Notice {
  return {
    text: lines(`**Turn ${campaign.turn} waits on battle orders**`, 'My battles shows whether any are yours.'),
    buttons: [MY_BATTLES],
  };
}

/** In DMs, where a ping does not tell the channel who is fighting. */
export function summonses(record: Started, players: readonly Seated[]): Notice[] {
  return players.flatMap((player) => {
    const deadline = battleDeadline(record, player);
    const text = lines(
      '**A battle waits on your orders**',
      "Run `/order battle` in the campaign's channel.",
      deadline !== undefined && `Your captains take over at the deadline: ${momentText(deadline)}.`,
    );
    return pingable([player]).map((to) => ({ text, to }));
  });
}

export async function endNotice(record: Started, verdict: Verdict, cabinet: Cabinet, last?: Draw): Promise<Notice> {
  const { campaign, secret } = record;
  const [draws, gone] = [[...(await cabinet.draws()), ...(last ? [last] : [])], await cabinet.drawsDropped()];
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
    picture: mapPicture(wholeAtlas(campaign), { title: 'The whole galaxy' }),
    files: [await auditFile(audit)],
    buttons: [myReport(campaign.turn - 1), MAP],
  };
}
