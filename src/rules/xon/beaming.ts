import { stepsUntil, TICKS } from '../core/clock.js';
import { type Game, shipById, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Starship } from '../starships/starship.js';
import { captorOf, withoutBoarding } from './boarding.js';
import type { Boarding } from './state.js';

const TRANSPORTER_RANGE = { tos: 4, movie: 5, tng: 6 };
export const PHASES_TO_DEPLOY = 2;

/** Shields are up on one of the ships. The table can see whether the side that matters is down; the bot cannot. */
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

export function transporterRange({ class: shipClass, stats }: Starship): number {
  return TRANSPORTER_RANGE[shipClass === 'shuttle' ? 'tos' : stats.era];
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

function checkTransporters({ attacker, defender, range, sideDown, anyway }: BoardingOrder): void {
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
  const { attacker, defender, wait } = beaming;
  checkFree(game, attacker, defender);
  checkTransporters(beaming);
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
    game: { ...game, boardings: [...game.boardings.filter((each) => each.attacker !== attacker.id), boarding] },
    boarding,
  };
}

/** Phases until a waiting party can fight, or a captured crew can retaliate. */
export function phasesToWait({ clock }: Game, { until }: Boarding): number {
  return until === undefined ? 0 : stepsUntil(clock, until, 'phase');
}

export function checkTimeToFight(game: Game, boarding: Boarding, anyway: boolean): void {
  const phases = phasesToWait(game, boarding);
  if (phases === 0 || anyway) return;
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

export const BOARDING_CHOICES = ['round', 'finish', 'beam-out', 'captured', 'yield'] as const;
export type BoardingChoice = (typeof BOARDING_CHOICES)[number];

/** The steps that a boarding can take now. */
export function boardingChoices(game: Game, boarding: Boarding): BoardingChoice[] {
  if (phasesToWait(game, boarding) > 0) return ['beam-out'];
  if (boarding.stage === 'repelled') return ['beam-out', 'captured'];
  return boarding.stage === 'held' ? ['round', 'finish', 'yield', 'beam-out'] : ['round', 'finish', 'beam-out'];
}
