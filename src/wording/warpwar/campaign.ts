// What the whole channel may know of a campaign.
import { battleDeadline, DAY, HOUR, MINUTE, turnDeadline } from '../../campaign/deadlines.js';
import type { CampaignPlayer, CampaignRecord, StartedCampaign } from '../../campaign/record.js';
import type { CannotPost } from '../../command/request.js';
import { commitmentOf } from '../../fairness/dice-stream.js';
import type { CampaignRules } from '../../rules/warpwar/settings.js';
import type { Verdict } from '../../rules/warpwar/state.js';
import { counted, dotted, mention, sentences } from '../shared/text.js';
import { sideName } from './names.js';

/** `1 day 12 hours`. */
export function periodText(period: number): string {
  const parts: [number, string][] = [
    [Math.floor(period / DAY), 'day'],
    [Math.floor((period % DAY) / HOUR), 'hour'],
    [Math.floor((period % HOUR) / MINUTE), 'minute'],
  ];
  return sentences(...parts.map(([count, unit]) => count > 0 && counted(count, unit)));
}

/** Discord shows it to each reader as the time left. */
export function momentText(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:R>`;
}

const LIST = new Intl.ListFormat('en-GB');

export function playerName({ seat, user }: CampaignPlayer): string {
  return `${sideName(seat)} (${user ? mention(user) : 'computer'})`;
}

export function playerNames(players: readonly CampaignPlayer[]): string {
  return LIST.format(players.map(playerName));
}

/** Plain text. */
export function pingsOff(players: readonly CampaignPlayer[]): string {
  const sides = LIST.format(players.map(({ seat }) => sideName(seat)));
  return `${sides} ${players.length === 1 ? 'has' : 'have'} turned pings off.`;
}

export function rulesLine(rules: CampaignRules, allowed: number | undefined): string {
  return dotted(
    rules.battles === 'live' ? 'Live battles' : 'Automatic battles',
    allowed ? `${periodText(allowed)} a turn` : 'no deadline',
    rules.lastTurn ? `most income after turn ${rules.lastTurn} wins` : 'the last to hold a home world wins',
    rules.fighters !== 'off' && `fighters (${rules.fighters})`,
    rules.extraBeams && 'extra beams',
    rules.staggeredTech && 'staggered tech',
    rules.supply && 'supply',
    rules.siegeOdds !== undefined && `sieges won at over ${rules.siegeOdds} to 1`,
    !rules.lastReport && 'no last reports',
  );
}

export function setUpLine({ campaign: { grid, rules }, clock }: StartedCampaign): string {
  const hexes = (grid.columns * grid.rows).toLocaleString('en');
  return `${hexes} hexes, ${grid.columns} columns by ${grid.rows} rows · ${rulesLine(rules, clock.allowed)}`;
}

export function refereeLine({ referee }: CampaignRecord): string | undefined {
  return referee && `${mention(referee)} is the referee, who sees everything and does not play.`;
}

export function deadlineLine(record: CampaignRecord): string {
  if (record.clock.pausedAt !== undefined) return 'The campaign is paused.';
  const deadline = turnDeadline(record);
  return `It resolves when all are ready${deadline ? `, or at the deadline: ${momentText(deadline)}` : ''}.`;
}

export function battleDeadlineLine(record: CampaignRecord, player: CampaignPlayer): string | false {
  const deadline = battleDeadline(record, player);
  return deadline !== undefined && `Your captains take over at the deadline: ${momentText(deadline)}.`;
}

const POSTING_FIXES: Record<CannotPost, string> = {
  permissions: 'Give it View Channel, Send Messages (or Send Messages in Threads) and Attach Files here.',
  'private-thread': 'Mention the bot in this private thread, which adds it.',
  'no-bot': 'This server has only its commands: someone with Manage Server must invite the bot itself.',
};

/** Without a deadline or live battles, all that a campaign says follows someone's command, and needs no permission. */
export function postingWarning(
  { clock, setUp, campaign }: CampaignRecord,
  cannotPost: CannotPost | undefined,
): string | undefined {
  const silent = [clock.allowed && 'deadlines will pass', setUp.battles === 'live' && 'live battles will end'].filter(
    Boolean,
  );
  if (!cannotPost || campaign?.verdict || silent.length === 0) return undefined;
  return `⚠ **The bot cannot post here**, so ${silent.join(' and ')} unannounced. ${POSTING_FIXES[cannotPost]}`;
}

export function commitmentNote({ secret }: CampaignRecord): string {
  return `-# Campaign dice commitment ${commitmentOf(secret)}`;
}

export function verdictLine({ players }: CampaignRecord, { by, winners }: Verdict): string {
  if (by === 'called') return 'Draw: the campaign was ended with no winner';
  const won = players.filter(({ seat }) => winners.includes(seat));
  if (won.length === 0) return 'Draw: the campaign is over, with no winner';
  const how = by === 'homes' ? 'holding the last home worlds' : 'with the most income';
  return `${playerNames(won)} ${won.length === 1 ? 'wins' : 'win'}, ${how}`;
}
