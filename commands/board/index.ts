import { action, type Context, command, type Outcome, RefusalWith } from '../../src/dispatch/action.js';
import { flag, integer, optional, preview, rolled } from '../../src/dispatch/options.js';
import type { Game } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { setting } from '../../src/rules/settings.js';
import { type Beaming, beamOver, boardingBetween, ShieldsUp } from '../../src/rules/xon/beaming.js';
import { matchupOf, oddsOf } from '../../src/rules/xon/boarding.js';
import { lossChances, MOST_ROUNDS } from '../../src/rules/xon/melee.js';
import type { Boarding } from '../../src/rules/xon/state.js';
import { requireAct } from '../../src/table/permissions.js';
import { beamedText, boardingPreview, matchupLine } from '../../src/wording/boarding.js';
import { boardingButtons } from './buttons.js';
import { choose } from './choose.js';
import { fightOn } from './fight.js';
import { fightRatings, shipOrRating } from './ratings.js';

function begin(beaming: Beaming, { game, player, newId, again }: Context): { game: Game; boarding: Boarding } {
  requireAct(game, player, beaming.attacker);
  try {
    return beamOver(game, beaming, newId());
  } catch (error) {
    if (!(error instanceof ShieldsUp)) throw error;
    throw new RefusalWith(error, [again('That side is down', { 'side-down': 'yes' })]);
  }
}

function previewBoarding(beaming: Beaming, { game, newId, again }: Context): Outcome {
  const boarding =
    boardingBetween(game, beaming.attacker, beaming.defender) ??
    beamOver(game, { ...beaming, sideDown: true, anyway: true }, newId()).boarding;
  const matchup = matchupOf(game, boarding);
  const text = boardingPreview(
    oddsOf(game, matchup),
    lossChances(matchup.ratings, setting(game.settings, 'xon.standoff')),
    matchup,
  );
  return { reply: { text, buttons: [again('Roll it', { preview: undefined })] } };
}

function waitAboard(game: Game, boarding: Boarding): Outcome {
  const matchup = matchupOf(game, boarding);
  return {
    reply: { text: beamedText(matchup, oddsOf(game, matchup)), buttons: boardingButtons(game, boarding.id) },
    change: { game, line: `Beamed over. ${matchupLine(matchup)}` },
  };
}

const boardShip = action({
  name: 'board',
  description: 'Beam boarders over to a ship, or fight on (XON)',
  options: {
    attacker: shipOrRating('The ship that sends boarders, or a bare rating such as 55'),
    defender: shipOrRating('The ship that is boarded, or a bare rating such as 50'),
    range: optional(integer('Hexes between the ships, to check against transporter range', 0, 999)),
    rounds: optional(integer('Rounds to fight now; 1 by default', 1, MOST_ROUNDS)),
    wait: optional(flag('Only beam over: fighting starts two phases later, on /turn next')),
    rolled,
    preview,
    'side-down': optional(flag('Shields are up, but the side in sight is down')),
  },
  examples: [
    '/board attacker:Kestrel defender:Raptor',
    '/board attacker:Kestrel defender:Raptor range:3 wait:true',
    '/board attacker:55 defender:50',
  ],
  notes:
    'Dice order: two d100 a round, the higher rating first and the defender on a tie. Once a captured ship has been held for a turn, the same command fights its retaliation.',
  run({ attacker, defender, range, rounds, wait = false, preview = false, 'side-down': sideDown = false }, context) {
    if (typeof attacker === 'number' && typeof defender === 'number') {
      if (wait || sideDown || range !== undefined)
        throw new Refusal(
          'Bare ratings have no ships, so range, wait and side-down do not apply.',
          'Leave those out, or name two ships.',
        );
      return fightRatings({ boarders: attacker, defenders: defender }, rounds, preview, context);
    }
    if (typeof attacker === 'number' || typeof defender === 'number') {
      throw new Refusal('A ship cannot fight a bare rating.', 'Name two ships, or give two ratings.');
    }
    if (wait && rounds !== undefined)
      throw new Refusal('With wait, the clock fights the rounds.', 'Leave out either wait or rounds.');
    const beaming = { attacker, defender, range, wait, sideDown, anyway: context.anyway };
    if (preview) return previewBoarding(beaming, context);

    const underWay = boardingBetween(context.game, attacker, defender);
    if (underWay && wait)
      throw new Refusal(
        `Boarders from ${attacker.name} are already aboard ${defender.name}.`,
        'Leave wait out to fight on.',
      );
    const { game, boarding } = underWay ? { game: context.game, boarding: underWay } : begin(beaming, context);
    return wait ? waitAboard(game, boarding) : fightOn(game, boarding, rounds ?? 1, context);
  },
});

export const board = command(boardShip, [choose]);
