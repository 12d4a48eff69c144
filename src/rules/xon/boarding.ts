import { nextBoundary, stepsUntil, TICKS } from '../core/clock.js';
import { lose } from '../core/count.js';
import { withPlayers } from '../core/crew.js';
import { type Game, type Played, shipById, withItem, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { type Ship, withStats } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { outOfChase } from './chase-state.js';
import {
  fightRounds,
  isDeadlocked,
  type MeleeRound,
  type MeleeSide,
  ROUND_LOSS,
  type SecurityRatings,
  winChances,
} from './melee.js';
import { engagedOnMap, withBattleBegun } from './on-map.js';
import { xonSetting } from './settings.js';
import type { Boarding } from './state.js';
import { canBeamOut, facingShieldFault, mapShowsShields, transporterRange } from './transporters.js';

const ERA_BONUS = { tos: 0, movie: 2, tng: 4 };
export const RETALIATION_BONUS = 20;

/** A boarding with its ships and the ratings that its next round would use. */
export interface Matchup {
  boarding: Boarding;
  attacker: Starship;
  defender: Starship;
  /** The ship is taken, so its crew fights in place of its security team. */
  retaliation: boolean;
  eraBonus: SecurityRatings;
  ratings: SecurityRatings;
}

type Result = 'fighting' | 'repelled' | 'taken' | 'retaken' | 'prize';

export interface Fight {
  type: 'fight';
  before: Matchup;
  /** The chance that each side had of winning in the end, before these rounds. */
  odds: SecurityRatings;
  rounds: MeleeRound[];
  result: Result;
}

export function holdsShip({ stage }: Boarding): boolean {
  return stage === 'held' || stage === 'retaliation';
}

/** The ship whose boarders hold this one for now. A permanent capture changes the owner instead. */
export function captorOf(game: Game, ship: Ship): Starship | undefined {
  const boarding = game.boardings.find((each) => each.defender === ship.id && holdsShip(each));
  return boarding && shipById(game, boarding.attacker, 'starship');
}

export function matchupOf(game: Game, boarding: Boarding): Matchup {
  const attacker = shipById(game, boarding.attacker, 'starship');
  const defender = shipById(game, boarding.defender, 'starship');
  const retaliation = holdsShip(boarding);
  const mixedEras = xonSetting(game.settings, 'xon.era-bonus') && attacker.stats.era !== defender.stats.era;
  const eraBonus = {
    boarders: mixedEras ? ERA_BONUS[attacker.stats.era] : 0,
    defenders: mixedEras ? ERA_BONUS[defender.stats.era] : 0,
  };
  const ratings = {
    boarders: attacker.stats.security.left + eraBonus.boarders + (retaliation ? RETALIATION_BONUS : 0),
    defenders: defender.stats[retaliation ? 'crew-rating' : 'security'].left + eraBonus.defenders,
  };
  return { boarding, attacker, defender, retaliation, eraBonus, ratings };
}

export function oddsOf(game: Game, { ratings }: Matchup): SecurityRatings {
  return winChances(ratings, xonSetting(game.settings, 'xon.standoff'));
}

function withBoarding(game: Game, boarding: Boarding): Game {
  return { ...game, boardings: withItem(game.boardings, boarding) };
}

function withoutBoarding(game: Game, boarding: Boarding): Game {
  return { ...game, boardings: game.boardings.filter(({ id }) => id !== boarding.id) };
}

/** The capture is permanent: the ship passes to the captor's owner and side. */
export function takeAsPrize(game: Game, boarding: Boarding): Game {
  const { attacker, defender } = matchupOf(game, boarding);
  return withShips(outOfChase(withoutBoarding(withBattleBegun(game), boarding), { ship: defender, fate: 'captured' }), {
    ...withPlayers(defender, attacker.owner, attacker.crew ?? []),
    side: attacker.side,
    prize: true,
  });
}

function applyLosses(game: Game, { attacker, defender, retaliation }: Matchup, rounds: MeleeRound[]): Game {
  const lost = (side: MeleeSide): number => ROUND_LOSS * rounds.filter(({ loser }) => loser === side).length;
  const stat = retaliation ? 'crew-rating' : 'security';
  return withShips(
    game,
    withStats(attacker, { security: lose(attacker.stats.security, lost('boarders')) }),
    withStats(defender, { [stat]: lose(defender.stats[stat], lost('defenders')) }),
  );
}

function resultOf({ retaliation }: Matchup, last: MeleeRound | undefined): Result {
  if (!last?.decisive) return 'fighting';
  if (last.loser === 'defenders') return retaliation ? 'prize' : 'taken';
  return retaliation ? 'retaken' : 'repelled';
}

function applyResult(game: Game, boarding: Boarding, result: Result): Game {
  switch (result) {
    case 'fighting':
      return withBoarding(game, { ...boarding, stage: holdsShip(boarding) ? 'retaliation' : 'fighting' });
    case 'repelled':
    case 'retaken':
      return withBoarding(game, { ...boarding, stage: 'repelled' });
    case 'taken':
      return withBoarding(game, { ...boarding, stage: 'held', until: game.clock.now + TICKS.turn });
    case 'prize':
      return takeAsPrize(game, boarding);
  }
}

/** Boardings that a capture leaves with nothing to do: rival parties on that ship, and its own party elsewhere. */
export interface CutShort {
  type: 'cut-short';
  attacker: Ship;
  defender: Ship;
  /** The defender had been taken, and is now free. */
  freed: boolean;
}

function cutShortBy(game: Game, capture: Boarding): Boarding[] {
  return game.boardings.filter(
    (each) => each.id !== capture.id && [each.attacker, each.defender].includes(capture.defender),
  );
}

/** Fights up to `limit` rounds, as a retaliation if the ship is held. */
export function fight(
  game: Game,
  boarding: Boarding,
  limit: number,
  dice: Dice,
): { game: Game; fight: Fight; cutShort: CutShort[] } {
  const before = matchupOf(game, boarding);
  const rounds = fightRounds(before.ratings, xonSetting(game.settings, 'xon.standoff'), limit, dice);
  const result = resultOf(before, rounds.at(-1));
  const fought = { ...boarding, rounds: boarding.rounds + rounds.length, until: undefined };
  const ended = result === 'taken' ? cutShortBy(game, boarding) : [];
  return {
    game: ended.reduce(withoutBoarding, applyResult(applyLosses(game, before, rounds), fought, result)),
    fight: { type: 'fight', before, odds: oddsOf(game, before), rounds, result },
    cutShort: ended.map((each) => cutShortEvent(game, each)),
  };
}

function cutShortEvent(game: Game, boarding: Boarding): CutShort {
  const { attacker, defender, retaliation } = matchupOf(game, boarding);
  return { type: 'cut-short', attacker, defender, freed: retaliation };
}

export const PHASES_TO_DEPLOY = 2;

/** Shields are up on one of the ships. With no map, only the players can see whether the side that matters is down. */
export class ShieldsUp extends Refusal {}

export interface BoardingOrder {
  attacker: Starship;
  defender: Starship;
  range: number | undefined;
  /** Keep to the two phases before the first round, and let the clock fight the rounds. */
  wait: boolean;
  sideDown: boolean;
  anyway: boolean;
}

/** The boarding that `/board` would fight on. Beaten boarders are no longer in a fight. */
export function boardingBetween(game: Game, attacker: Starship, defender: Starship): Boarding | undefined {
  return game.boardings.find(
    (each) => each.attacker === attacker.id && each.defender === defender.id && each.stage !== 'repelled',
  );
}

function checkFree(game: Game, attacker: Starship, defender: Starship): void {
  if (attacker.id === defender.id) {
    throw new Refusal(`${attacker.name} cannot board itself.`, 'Name another ship as the defender.');
  }
  for (const ship of [attacker, defender]) {
    const captor = captorOf(game, ship);
    if (!captor) continue;
    throw new Refusal(
      `${ship.name} is held by boarders from ${captor.name}.`,
      `Its crew may retaliate after a full turn, with /board attacker:${captor.name} defender:${ship.name}.`,
    );
  }
  const away = game.boardings.find((each) => each.attacker === attacker.id && each.stage !== 'repelled');
  if (away) {
    throw new Refusal(
      `Boarders from ${attacker.name} are still aboard ${shipById(game, away.defender, 'starship').name}.`,
      'Finish that fight or beam them out first: /turn show has the buttons.',
    );
  }
}

function checkTransporters(game: Game, { attacker, defender, range, sideDown, anyway }: BoardingOrder): void {
  if (attacker.boardersCaptured && !anyway) {
    throw new Objection(
      `The security team of ${attacker.name} was taken prisoner.`,
      '/ship repair gives it a new one.',
    );
  }
  if (attacker.aux?.transporters === 0 && !anyway) {
    throw new Objection(
      `${attacker.name} is on batteries, and no transporter has power.`,
      `Power one with /xon aux ship:${attacker.name} transporters:1.`,
    );
  }
  const reach = transporterRange(attacker);
  if (range !== undefined && range > reach && !anyway) {
    throw new Objection(
      `The transporters of ${attacker.name} reach ${reach} hexes, not ${range}.`,
      'Close the range first.',
    );
  }
  if (mapShowsShields(game, attacker, defender)) {
    const fault = !sideDown && !anyway && facingShieldFault(game, attacker, defender);
    if (fault) throw fault;
    return;
  }
  const shielded = [attacker, defender].filter(({ stats }) => stats['shields-up']).map(({ name }) => name);
  if (shielded.length > 0 && !sideDown) {
    throw new ShieldsUp(
      `Nobody can beam across: shields are up on ${shielded.join(' and ')}.`,
      'If the side in sight is down, say so with side-down:true. Otherwise use /ship set with shields-up=no.',
    );
  }
}

/** Starts a boarding. Beaten boarders from the same ship who were still waiting to beam out have done so. */
export function beamOver(game: Game, beaming: BoardingOrder, id: string): { game: Game; boarding: Boarding } {
  const { attacker, defender, wait, anyway } = beaming;
  checkFree(game, attacker, defender);
  checkTransporters(game, beaming);
  if (!wait && !anyway && mapShowsShields(game, attacker, defender))
    throw new Objection(
      `On the map, boarders start to fight ${PHASES_TO_DEPLOY} phases after beaming.`,
      'Leave out rounds and wait.',
    );
  const boarding: Boarding = {
    id,
    attacker: attacker.id,
    defender: defender.id,
    stage: wait ? 'beamed' : 'fighting',
    rounds: 0,
    until: wait ? game.clock.now + PHASES_TO_DEPLOY * TICKS.phase : undefined,
    timed: wait,
  };
  return {
    game: {
      ...engagedOnMap(game),
      boardings: [...game.boardings.filter((each) => each.attacker !== attacker.id), boarding],
    },
    boarding,
  };
}

/** Phases until a waiting party can fight, or a captured crew can retaliate. */
function phasesToWait({ clock }: Game, { until }: Boarding): number {
  return until === undefined ? 0 : stepsUntil(clock, until, 'phase');
}

/** On an XON map the rounds of a timed boarding are the clock's, but for the one that opens a retaliation. */
function keepsToClock({ map }: Game, { timed }: Boarding): boolean {
  return timed && map?.game === 'xon';
}

export function checkTimeToFight(game: Game, boarding: Boarding, rounds: number, anyway: boolean): void {
  if (anyway) return;
  const phases = phasesToWait(game, boarding);
  if (phases === 0) {
    const held = boarding.stage === 'held';
    if (!keepsToClock(game, boarding) || (held && rounds === 1)) return;
    throw new Objection(
      'On the map, boarders fight one round in each phase.',
      held ? 'Leave rounds out.' : 'Move the clock on with /turn next.',
    );
  }
  const wait = phases === 1 ? '1 more phase' : `${phases} more phases`;
  const { name } = shipById(game, boarding.defender, 'starship');
  throw new Objection(
    boarding.stage === 'held'
      ? `${name} is taken, and its crew cannot retaliate for ${wait}.`
      : `The boarders on ${name} cannot fight for ${wait}.`,
    'Move the clock on with /turn next.',
  );
}

/** Ends a boarding with the party beamed out, or taken prisoner. A ship that they held is free. */
export function leaveShip(game: Game, boarding: Boarding, captured: boolean): Game {
  const left = withoutBoarding(game, boarding);
  return captured
    ? withShips(left, { ...shipById(game, boarding.attacker, 'starship'), boardersCaptured: true })
    : left;
}

export function isStranded(game: Game, boarding: Boarding): boolean {
  const { attacker, defender, retaliation } = matchupOf(game, boarding);
  return !canBeamOut(game, attacker, defender, retaliation);
}

/** The boarders' own choice to beam out or to give themselves up. */
export function withdraw(game: Game, boarding: Boarding, captured: boolean, anyway: boolean): Game {
  if (!captured && !anyway && isStranded(game, boarding))
    throw new Objection(
      `No ship can beam the boarders out of ${shipById(game, boarding.defender, 'starship').name}.`,
      'One on their side must be within transporter range, with the two facing shields down.',
    );
  return leaveShip(captured ? game : engagedOnMap(game), boarding, captured);
}

export const BOARDING_CHOICES = ['round', 'finish', 'beam-out', 'captured', 'yield'] as const;
export type BoardingChoice = (typeof BOARDING_CHOICES)[number];

/** The steps that a boarding can take now. */
export function boardingChoices(game: Game, boarding: Boarding): BoardingChoice[] {
  if (phasesToWait(game, boarding) > 0) return ['beam-out'];
  if (boarding.stage === 'repelled') return ['beam-out', 'captured'];
  if (keepsToClock(game, boarding)) return boarding.stage === 'held' ? ['round', 'yield', 'beam-out'] : ['beam-out'];
  return boarding.stage === 'held' ? ['round', 'finish', 'yield', 'beam-out'] : ['round', 'finish', 'beam-out'];
}

export interface OpenBoarding {
  type: 'boarding';
  ships: Ship[];
  matchup: Matchup;
  odds: SecurityRatings;
  phasesToWait: number;
}

export type BoardingEvent = Fight | CutShort | { type: 'beamed-out'; matchup: Matchup; captured: boolean };

export function boardingsDue(game: Game): OpenBoarding[] {
  return game.boardings.map((boarding) => {
    const matchup = matchupOf(game, boarding);
    const ships = [matchup.attacker, matchup.defender];
    return {
      type: 'boarding',
      ships,
      matchup,
      odds: oddsOf(game, matchup),
      phasesToWait: phasesToWait(game, boarding),
    };
  });
}

/** One round of each timed boarding, at the moment on the game's clock. */
function fightPhase(start: Game, dice: Dice): Played<BoardingEvent> {
  let game = start;
  const events: BoardingEvent[] = [];
  for (const { id } of start.boardings) {
    const boarding = game.boardings.find((each) => each.id === id);
    if (!boarding?.timed || boarding.stage === 'held' || boarding.stage === 'repelled') continue;
    if (phasesToWait(game, boarding) > 0) continue;
    if (isDeadlocked(matchupOf(game, boarding).ratings, xonSetting(game.settings, 'xon.standoff'))) continue;
    const fought = fight(game, boarding, 1, dice);
    game = fought.game;
    events.push(fought.fight, ...fought.cutShort);
  }
  return { game, events };
}

/** Beaten boarders whose fate nobody chose beam out if they can. Then each phase that begins by `to` opens with its rounds. */
export function advanceBoardings(start: Game, to: number, dice: Dice): Played<BoardingEvent> {
  const beaten = start.boardings.filter(({ stage }) => stage === 'repelled');
  const events: BoardingEvent[] = beaten.map((boarding) => ({
    type: 'beamed-out',
    matchup: matchupOf(start, boarding),
    captured: isStranded(start, boarding),
  }));
  let game = beaten.reduce((sofar, boarding) => leaveShip(sofar, boarding, isStranded(start, boarding)), start);
  for (let now = nextBoundary(start.clock.now, 'phase'); now <= to; now += TICKS.phase) {
    const phase = fightPhase({ ...game, clock: { ...game.clock, now } }, dice);
    game = { ...phase.game, clock: start.clock };
    events.push(...phase.events);
  }
  return { game, events };
}

/** `before` still holds the ship, so that the events can name it. */
export function endBoardingsOf(game: Game, gone: Ship, before: Game): Played<BoardingEvent> {
  const ended = game.boardings.filter(({ attacker, defender }) => attacker === gone.id || defender === gone.id);
  const events = ended.map((boarding) => {
    const event = cutShortEvent(before, boarding);
    return { ...event, freed: event.freed && boarding.defender !== gone.id };
  });
  return { game: ended.reduce(withoutBoarding, game), events };
}
