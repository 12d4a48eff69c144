import {
  type CutShort,
  type Fight,
  type Matchup,
  type OpenBoarding,
  PHASES_TO_DEPLOY,
  RETALIATION_BONUS,
} from '../../rules/xon/boarding.js';
import { BEATEN_AT, type MeleeRound, type MeleeSide, type SecurityRatings } from '../../rules/xon/melee.js';
import { percent } from '../shared/dice.js';
import { counted, lines, nameOf, sentences, signed } from '../shared/text.js';

const MOST_ROUNDS_LISTED = 16;

function roundLine(
  { ratings, faces, first, standoff, loser, after }: MeleeRound,
  number: number,
  defenders: string,
): string {
  const name = (side: MeleeSide): string => (side === 'boarders' ? side : defenders);
  const order: MeleeSide[] = first === 'boarders' ? ['boarders', 'defenders'] : ['defenders', 'boarders'];
  const rolls = order.map((side) => `${name(side)} ${faces[side]} ${faces[side] <= ratings[side] ? '✓' : '✗'}`);
  const loss = loser ? `${name(loser)} ${ratings[loser]} → **${after[loser]}**` : 'no change';
  return `- Round ${number}: ${rolls.join(', ')}; ${standoff ? 'stand-off, ' : ''}${loss}`;
}

/** A long fight lists only the rounds that cost someone. */
function roundLines(rounds: readonly MeleeRound[], fought: number, defenders: string): string[] {
  const listed = rounds.flatMap((round, index) =>
    round.loser || rounds.length <= MOST_ROUNDS_LISTED ? [roundLine(round, fought + index + 1, defenders)] : [],
  );
  const quiet = rounds.length - listed.length;
  return quiet > 0 ? [...listed, `- ${counted(quiet, 'other round')}: stand-off, no change`] : listed;
}

/** The boarders' chance of winning in the end. */
function winPercent({ boarders, defenders }: SecurityRatings): string {
  return percent(boarders, defenders);
}

function standing(rounds: readonly MeleeRound[], defenders: string): string {
  const { loser, after } = rounds.at(-1) ?? {};
  const winner = loser === 'boarders' ? `The ${defenders} win${defenders === 'crew' ? 's' : ''}` : 'The boarders win';
  return `${loser ? `${winner} the round` : 'Stand-off'}: ${after?.boarders} against ${after?.defenders}`;
}

function bonusNote({ eraBonus, retaliation }: Matchup): string | undefined {
  const bonuses = [
    retaliation && `boarders +${RETALIATION_BONUS} for holding the ship`,
    eraBonus.boarders > 0 && `boarders ${signed(eraBonus.boarders)} for their era`,
    eraBonus.defenders > 0 && `${retaliation ? 'crew' : 'defenders'} ${signed(eraBonus.defenders)} for their era`,
  ].filter(Boolean);
  return bonuses.length > 0 ? `Ratings include ${bonuses.join(', ')}.` : undefined;
}

export function matchupLine(matchup: Matchup): string {
  const { attacker, defender, ratings, retaliation } = matchup;
  const line = retaliation
    ? `The crew of ${nameOf(defender)} (${ratings.defenders}) against boarders from ${nameOf(attacker)} (${ratings.boarders}).`
    : `Boarders from ${nameOf(attacker)} (${ratings.boarders}) against ${nameOf(defender)} (${ratings.defenders}).`;
  return sentences(line, bonusNote(matchup));
}

function fightOutcome({ before, rounds, result }: Fight): string {
  const defender = nameOf(before.defender);
  return {
    fighting: standing(rounds, before.retaliation ? 'crew' : 'defenders'),
    repelled: 'The boarders are repelled',
    taken: `${defender} is captured`,
    retaken: `The crew retakes ${defender}`,
    prize: `${defender} is captured for good`,
  }[result];
}

function aftermath({ before, result }: Fight): string | undefined {
  const clock = before.boarding.timed ? '' : ': `/turn next` moves the clock';
  const beamOut = `Down to ${BEATEN_AT} or less, the boarders are beaten. They are taken prisoner unless a friendly ship is near enough to beam them out now.`;
  return {
    fighting: undefined,
    repelled: beamOut,
    retaken: beamOut,
    taken: `The boarders have the controls, without bonuses. The crew is limited to repairs, and may retaliate in 3 phases${clock}.`,
    prize: `It passes to the owner and side of ${nameOf(before.attacker)}.`,
  }[result];
}

function goalOf({ retaliation }: Matchup): string {
  return retaliation ? 'keeping the ship' : 'capture';
}

/** `now` is the odds after these rounds, while the fight goes on. */
export function fightText(fight: Fight, now: SecurityRatings | undefined): string {
  const { before, rounds, odds } = fight;
  return lines(
    `**${fightOutcome(fight)}**`,
    matchupLine(before),
    ...roundLines(rounds, before.boarding.rounds, before.retaliation ? 'crew' : 'defenders'),
    `The boarders' chance of ${goalOf(before)} was ${winPercent(odds)}${now && winPercent(now) !== winPercent(odds) ? `, and is now ${winPercent(now)}` : ''}.`,
    aftermath(fight),
  );
}

export function fightLine(fight: Fight): string {
  return `${nameOf(fight.before.attacker)} boarding ${nameOf(fight.before.defender)}, ${counted(fight.rounds.length, 'round')}. ${fightOutcome(fight)}.`;
}

export function ratingsOutcome(rounds: readonly MeleeRound[]): string {
  const last = rounds.at(-1);
  if (!last?.decisive) return standing(rounds, 'defenders');
  return last.loser === 'defenders' ? 'The ship is captured' : 'The boarders are repelled';
}

/** A fight between two bare ratings. */
export function ratingsFightText(
  ratings: SecurityRatings,
  rounds: readonly MeleeRound[],
  odds: SecurityRatings,
): string {
  return lines(
    `**${ratingsOutcome(rounds)}**`,
    `Boarders (${ratings.boarders}) against defenders (${ratings.defenders}).`,
    ...roundLines(rounds, 0, 'defenders'),
    `The boarders' chance of capture was ${winPercent(odds)}.`,
  );
}

export function boardingPreview(
  odds: SecurityRatings,
  nextLoss: SecurityRatings,
  matchup: Matchup | SecurityRatings,
): string {
  const ships = 'boarding' in matchup;
  return lines(
    `**${winPercent(odds)} chance of ${ships ? goalOf(matchup) : 'capture'}**`,
    ships ? matchupLine(matchup) : `Boarders (${matchup.boarders}) against defenders (${matchup.defenders}).`,
    `The boarders win the next round ${percent(nextLoss.defenders)} of the time, and lose it ${percent(nextLoss.boarders)}.`,
  );
}

export function beamedText(matchup: Matchup, odds: SecurityRatings): string {
  return lines(
    `**Boarders beam over to ${nameOf(matchup.defender)}**`,
    matchupLine(matchup),
    `Fighting starts in ${PHASES_TO_DEPLOY} phases, and \`/turn next\` rolls a round each phase. The chance of capture is ${winPercent(odds)}.`,
  );
}

export function openBoardingLine({ matchup, odds, phasesToWait }: OpenBoarding): string {
  const [attacker, defender] = [nameOf(matchup.attacker), nameOf(matchup.defender)];
  const chance = `Their chance of ${goalOf(matchup)} is ${winPercent(odds)}.`;
  const against = `${matchup.ratings.boarders} against ${matchup.ratings.defenders}`;
  const when = phasesToWait > 0 ? `in ${counted(phasesToWait, 'phase')}` : 'now';
  return {
    beamed: `Boarders from ${attacker} can start fighting on ${defender} ${when}, ${against}. ${chance}`,
    fighting: `Boarders from ${attacker} are fighting on ${defender}, ${against}. ${chance}`,
    repelled: `Boarders from ${attacker} are beaten on ${defender}, and must beam out or be captured.`,
    held: `Boarders from ${attacker} hold ${defender}, whose crew may retaliate ${when}. ${chance}`,
    retaliation: `Boarders from ${attacker} are fighting the crew of ${defender}, ${against}. ${chance}`,
  }[matchup.boarding.stage];
}

export function departureLine({ attacker, defender }: Matchup, captured: boolean): string {
  return `Boarders from ${nameOf(attacker)} ${captured ? 'are captured on' : 'beam out of'} ${nameOf(defender)}`;
}

export function cutShortLine({ attacker, defender, freed }: CutShort): string {
  return `The boarding of ${nameOf(defender)} from ${nameOf(attacker)} is over${freed ? ', and its crew has it back' : ''}.`;
}
