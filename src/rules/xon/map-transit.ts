import { type Game, type Played, shipById, withShips } from '../core/game.js';
import { FACINGS, hexAhead, hexName, type MapHex, sameHex, turned } from '../core/hex.js';
import { Objection } from '../core/refusal.js';
import type { Dice } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { shielded, shieldPoints } from './allocation.js';
import { movementToUse, movesOf, spendPoints } from './movement.js';
import { xonPosition } from './on-map.js';
import type { Transit } from './state.js';
import { movedWithTow } from './towing.js';
import {
  type Approach,
  continueTransit,
  enterAnomaly,
  PLASMA_POINTS,
  type TransitPhase,
  transitsDue,
} from './transit.js';

const SIDES = { forward: 2, aft: 5 };

function markersOf({ map }: Game, through: Transit['through']): MapHex[] {
  return map?.markers.filter(({ kind }) => kind === through).map(({ hex }) => hex) ?? [];
}

/** A wormhole that has collapsed is an empty hex. */
export function anomalyAt(game: Game, hex: MapHex): Transit['through'] | undefined {
  const open = game.wormhole.collapsedAt === undefined ? (['vortex', 'wormhole'] as const) : (['vortex'] as const);
  return open.find((through) => markersOf(game, through).some((marker) => sameHex(marker, hex)));
}

/** The side that a plasma hit strikes. */
function leadingSide(game: Game, ship: Starship): number {
  return movesOf(game, ship).astern ? SIDES.aft : SIDES.forward;
}

function leadingShield(game: Game, ship: Starship): number {
  return xonPosition(game, ship) ? shieldPoints(game, ship, leadingSide(game, ship)) : 0;
}

/** The ship after this phase of its transit, less the shield points that a plasma hit used. */
function withShieldSpent(game: Game, { ship, hit, transit }: TransitPhase): Starship {
  if (!hit) return ship;
  const { powerSplit } = shielded(game, hit.before, leadingSide(game, ship), PLASMA_POINTS[transit.through]).ship;
  return { ...ship, powerSplit };
}

/** A vortex puts the ship a hex out, on its new heading, and a wormhole at the next of its markers. */
function comeOut(game: Game, ship: Starship, { transit, face = 1 }: TransitPhase): Game {
  const from = xonPosition(game, ship);
  if (!from || ship.transit || ship.stats.destroyed) return game;
  if (transit.through === 'vortex') {
    const entry = transit.heading === undefined ? from.facing : turned('A', Math.round(transit.heading / 60));
    const facing = turned(entry, face - 1);
    return movedWithTow(game, ship, { hex: hexAhead(from.hex, facing), facing });
  }
  const ends = markersOf(game, 'wormhole');
  const near = ends.findIndex((end) => sameHex(end, from.hex));
  const hex = near === -1 ? undefined : ends[(near + 1) % ends.length];
  return hex ? withShips(game, { ...ship, position: { hex, facing: from.facing } }) : game;
}

export interface Passage {
  game: Game;
  passage: TransitPhase;
}

function withPassage(before: Game, passage: TransitPhase): Passage {
  if (!xonPosition(before, passage.ship)) return { game: withShips(before, passage.ship), passage };
  const ship = spendPoints(before, withShieldSpent(before, passage), passage.paid);
  const beams = before.beams.filter(({ holder, held }) => holder !== ship.id && held !== ship.id);
  const game = comeOut({ ...withShips(before, ship), beams }, ship, passage);
  const mapped = { beamsEnded: beams.length < before.beams.length };
  return { game, passage: { ...passage, ship: shipById(game, ship.id, 'starship'), mapped } };
}

/** On a map that shows the anomaly, a ship has to be on it. */
export function checkAtAnomaly(game: Game, ship: Starship, through: Transit['through']): void {
  const [position, markers] = [xonPosition(game, ship), markersOf(game, through)];
  if (!position || markers.length === 0 || markers.some((marker) => sameHex(marker, position.hex))) return;
  throw new Objection(
    `${ship.name} is at ${hexName(position.hex)}, and the ${through} is at ${markers.map(hexName).join(' and ')}.`,
    'Enter its hex with /move, which starts the transit.',
  );
}

/** A map supplies whatever is not `given`. */
export function startTransit(
  game: Game,
  ship: Starship,
  given: Pick<Approach, 'through'> & { [Figure in keyof Omit<Approach, 'through'>]?: number | undefined },
  dice: Dice,
): Passage {
  const position = xonPosition(game, ship);
  const approach = {
    through: given.through,
    speed: given.speed,
    movement: movementToUse(game, ship, given.movement),
    heading: given.heading ?? (position && FACINGS.indexOf(position.facing) * 60),
    shielding: given.shielding ?? leadingShield(game, ship),
  };
  return withPassage(game, enterAnomaly(game, ship, approach, dice));
}

export function advanceTransits(start: Game, dice: Dice): Played<TransitPhase> {
  let game = start;
  const events: TransitPhase[] = [];
  for (const inside of transitsDue(start)) {
    const figures = {
      movement: movementToUse(game, inside.ship, undefined),
      shielding: leadingShield(game, inside.ship),
    };
    const played = withPassage(game, continueTransit(game, inside, figures, dice));
    game = played.game;
    events.push(played.passage);
  }
  return { game, events };
}
