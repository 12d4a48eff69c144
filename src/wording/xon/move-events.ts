import { shipById } from '../../rules/core/game.js';
import { PHASES_TO_DEPLOY } from '../../rules/xon/boarding.js';
import { PASSES } from '../../rules/xon/flight.js';
import type { XonMoveEvent } from '../../rules/xon/moves.js';
import { percent } from '../shared/dice.js';
import { type ByType, lines, nameOf, sentences } from '../shared/text.js';
import { auxOutcome } from './batteries.js';
import { changeDetail, changeOutcome } from './flight.js';
import { carriedLine, moveDetail, moveOutcome } from './move.js';
import { escapeDetail, escapeOutcome, shotOutcome } from './tractors.js';

export const XON_MOVE_LINES: ByType<XonMoveEvent> = {
  'xon-moved': ({ start, ship, move }) =>
    lines(`${moveOutcome(move, ship)}.`, moveDetail(start, ship, move.steps, move)),
  'xon-stayed': ({ ship }) => `${nameOf(ship)} stays where it is.`,
  'xon-unarmed': ({ ship }) => `The boarders on ${nameOf(ship)} find those weapons unarmed.`,
  'xon-beamed-over': ({ matchup, odds }) =>
    sentences(
      `**Boarders from ${nameOf(matchup.attacker)} beam over to ${nameOf(matchup.defender)}.**`,
      `Fighting starts in ${PHASES_TO_DEPLOY} phases, with a ${percent(odds.boarders, odds.defenders)} chance of capture.`,
      `Destroying ${nameOf(matchup.attacker)} would end it.`,
    ),
  'xon-yielded': ({ matchup: { attacker, defender } }) =>
    `**${nameOf(defender)} is captured for good.** Its crew yields it to ${nameOf(attacker)}.`,
  'xon-tractor': ({ use: { shot, fired, game } }) =>
    sentences(
      `**Tractor: ${shotOutcome(shot)}.**`,
      shot.roll && `d10: ${shot.roll.face}, needing ${shot.roll.needed} or less.`,
      carriedLine(fired, game),
    ),
  'xon-escape': ({ attempt }) => lines(`**${escapeOutcome(attempt)}.**`, escapeDetail(attempt)),
  'xon-beam': ({ step, tractor: { holder, held } }) =>
    step === 'release' ? `${nameOf(holder)} releases ${nameOf(held)}.` : `${nameOf(held)} stops pulling away.`,
  'xon-speed': ({ game, change }) =>
    lines(
      `${changeOutcome(game, change)}.`,
      shipById(game, change.ship.id, 'starship').flight?.warpedOut && changeDetail(change),
    ),
  'xon-batteries': ({ ship }) => `${auxOutcome(ship)}.`,
  'xon-strafed': ({ ship }) => `${nameOf(ship)} makes pass ${ship.flight?.passes} of ${PASSES}.`,
};
