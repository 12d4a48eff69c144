import { type Game, withShips } from '../core/game.js';
import type { Dice } from '../dice/dice.js';
import { engagedOnMap } from './on-map.js';
import { repelled } from './towing.js';
import { type BeamAim, type BeamUse, checkBeamChange, fireBeam, type TractorShot } from './tractor.js';
import { withPowerUsed } from './tractor-power.js';

export interface TractorUse {
  shot: TractorShot;
  /** With the power that the holder has used set aside. */
  before: Game;
  /** After the shot, and before a repel or a push has moved anything. */
  fired: Game;
  game: Game;
}

export function useTractor(start: Game, asked: BeamUse, aim: BeamAim, id: string, dice: Dice): TractorUse {
  const beamUse = { ...asked, holder: withPowerUsed(start, asked.holder) };
  const before = engagedOnMap(withShips(start, beamUse.holder));
  checkBeamChange(before, beamUse, aim.anyway);
  const { game: fired, shot } = fireBeam(before, beamUse, aim, id, dice);
  return { shot, before, fired, game: shot.hit ? repelled(fired, beamUse) : fired };
}
