import { linksAt } from '../aces/links.js';
import type { Game } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import { beamBetween } from '../xon/tractor.js';
import type { Starship } from './starship.js';

/** One ship cannot hold another with both an ACES link and an XON beam. */
export function checkOneRuleSet(game: Game, holder: Starship, held: Starship, wanted: 'aces' | 'xon'): void {
  const holds = `${holder.name} already holds ${held.name}`;
  if (wanted === 'xon' && linksAt(game, 'holder', holder, held).length > 0)
    throw new Refusal(`${holds} under ACES.`, 'End that link first, with /tractor release.');
  if (wanted === 'aces' && beamBetween(game, holder, held))
    throw new Refusal(`${holds} under XON.`, 'Give a mode to change the beam, or use /tractor release.');
}
