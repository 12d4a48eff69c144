import type { Game } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { PowerOrders } from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import type { FireMove } from '../weapons/fire-moves.js';
import type { Selection } from '../weapons/fire-state.js';
import type { BoardingChoice, Matchup } from './boarding.js';
import type { EscapeAttempt } from './escape.js';
import type { SpeedChange } from './flight.js';
import type { SecurityRatings } from './melee.js';
import { formatPath, type MoveStep } from './path.js';
import type { PowerPreset } from './power-presets.js';
import type { Boarding } from './state.js';
import type { Move } from './steps.js';
import type { ActiveTractor, BeamUse } from './tractor.js';
import type { TractorUse } from './tractor-use.js';

const KEY_LENGTH = 30;

export type PowerChoice = PowerPreset | { change: 'drop' | 'favour'; side: number };
export type BeamStep = 'escape' | 'stop' | 'release';

/** To go on batteries or off them, or to switch what they run. */
export type BatteryStep = 'on' | 'off' | 'move' | 'transporter';

/** Ships, boardings and beams are held by id. */
export type XonMove =
  | FireMove
  | ({ key: string } & (
      | { type: 'power'; orders: PowerOrders; choice: PowerChoice | undefined }
      | { type: 'path'; steps: MoveStep[] }
      | { type: 'board'; target: string }
      | { type: 'boarding'; boarding: string; choice: BoardingChoice }
      | { type: 'tractor'; target: string; mode: BeamUse['mode']; hexes: number }
      | { type: 'beam'; beam: string; step: BeamStep }
      | { type: 'speed'; sublight: number }
      | { type: 'batteries'; step: BatteryStep }
      | { type: 'helm'; step: 'strafe' | 'jump' }
    ));

export type XonMoveOf<Type extends XonMove['type']> = Extract<XonMove, { type: Type }>;

/** Replaces the ship's power orders. */
export function powerMove(orders: PowerOrders, choice?: PowerChoice): XonMove {
  const name = typeof choice === 'object' ? `${choice.change} ${choice.side}` : (choice ?? 'split');
  return { type: 'power', key: `power ${name}`, orders, choice };
}

/** With no steps, the ship gives up the rest of the phase's points. */
export function pathMove(steps: readonly MoveStep[]): XonMove {
  return { type: 'path', key: `go ${formatPath(steps)}`.slice(0, KEY_LENGTH), steps: [...steps] };
}

export const STAY = pathMove([]);

/** With no selection, every weapon that can fire. */
export function fireMove({ id }: Ship, weapons?: Selection): XonMove {
  return { type: 'fire', key: `fire ${id}`, target: id, weapons };
}

export function boardMove({ id }: Ship): XonMove {
  return { type: 'board', key: `board ${id}`, target: id };
}

/** For a ship that is held, `round` is its crew's retaliation. */
export function boardingMove({ id }: Boarding, choice: BoardingChoice): XonMove {
  return { type: 'boarding', key: `${choice} ${id}`, boarding: id, choice };
}

/** `hexes` is how far a repel or a push moves its ship. */
export function tractorMove({ id }: Ship, mode: BeamUse['mode'], hexes = 1): XonMove {
  return { type: 'tractor', key: `${mode} ${id} ${hexes}`, target: id, mode, hexes };
}

export function beamMove({ id }: Game['beams'][number], step: BeamStep): XonMove {
  return { type: 'beam', key: `${step} ${id}`, beam: id, step };
}

export function speedMove(sublight: number): XonMove {
  return { type: 'speed', key: `speed ${sublight}`, sublight };
}

export function batteriesMove(step: BatteryStep): XonMove {
  return { type: 'batteries', key: `batteries ${step}`, step };
}

export function helmMove(step: XonMoveOf<'helm'>['step']): XonMove {
  return { type: 'helm', key: step, step };
}

export type XonMoveEvent =
  | { type: 'xon-moved'; start: Game; ship: Starship; move: Move }
  | { type: 'xon-stayed'; ship: Starship }
  | { type: 'xon-unarmed'; ship: Starship }
  | { type: 'xon-beamed-over'; matchup: Matchup; odds: SecurityRatings }
  | { type: 'xon-yielded'; matchup: Matchup }
  | { type: 'xon-tractor'; use: TractorUse }
  | { type: 'xon-escape'; attempt: EscapeAttempt }
  | { type: 'xon-beam'; step: 'stop' | 'release'; tractor: ActiveTractor }
  | { type: 'xon-speed'; game: Game; change: SpeedChange }
  | { type: 'xon-batteries'; ship: Starship }
  | { type: 'xon-strafed'; ship: Starship };
