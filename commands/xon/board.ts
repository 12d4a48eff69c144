import { action, buildOutcome, type Context, command, type Outcome, RefusalWith } from '../../src/command/action.js';
import {
  choice,
  flag,
  integer,
  type Option,
  optional,
  parsed,
  preview,
  rolled,
  ShipName,
  type ShipUse,
  text,
} from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { isBareNumber } from '../../src/rules/core/names.js';
import { quote, Refusal } from '../../src/rules/core/refusal.js';
import { ID_PATTERN } from '../../src/rules/core/ship.js';
import { parseValue, wholeNumber } from '../../src/rules/core/values.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import {
  BOARDING_CHOICES,
  type BoardingChoice,
  type BoardingOrder,
  beamOver,
  boardingBetween,
  boardingChoices,
  checkTimeToFight,
  fight,
  matchupOf,
  oddsOf,
  ShieldsUp,
  takeAsPrize,
  withdraw,
} from '../../src/rules/xon/boarding.js';
import { fightRounds, lossChances, MOST_ROUNDS, type SecurityRatings, winChances } from '../../src/rules/xon/melee.js';
import { rangeToUse } from '../../src/rules/xon/on-map.js';
import { xonSetting } from '../../src/rules/xon/settings.js';
import type { Boarding } from '../../src/rules/xon/state.js';
import { mapShowsShields } from '../../src/rules/xon/transporters.js';
import { requireAct, speaksFor } from '../../src/table/permissions.js';
import { lines, nameOf } from '../../src/wording/shared/text.js';
import {
  beamedText,
  boardingPreview,
  cutShortLine,
  departureLine,
  fightLine,
  fightText,
  matchupLine,
  ratingsFightText,
  ratingsOutcome,
} from '../../src/wording/xon/boarding.js';
import { typedFiguresNote, typedRangeNote } from '../../src/wording/xon/move.js';
import { withVerdictFirst } from './chase.js';

const LABELS: Record<BoardingChoice, string> = {
  round: 'Next round',
  finish: 'Fight to the finish',
  'beam-out': 'Beam out',
  captured: 'No ship nearby: captured',
  yield: 'Decline and yield the ship',
};

/** The next steps of a boarding. Each carries the round count, so it goes stale once another round is fought. */
export function boardingButtons(game: Game, id: string): Button[] {
  const boarding = game.boardings.find((each) => each.id === id);
  if (!boarding) return [];
  return boardingChoices(game, boarding).map((choice) => ({
    label: choice === 'round' && boarding.stage === 'held' ? 'Retaliate' : LABELS[choice],
    style: choice === 'round' ? 'primary' : undefined,
    action: 'board choose',
    options: { boarding: id, rounds: `${boarding.rounds}`, choice },
  }));
}

/** Fights rounds of a boarding that is in `game`. Either side may. */
function fightOn(game: Game, boarding: Boarding, limit: number, { player, dice, anyway }: Context): Outcome {
  const { attacker, defender } = matchupOf(game, boarding);
  if (!speaksFor(player, attacker, defender)) {
    throw new Refusal(
      `This fight is between the owners of ${attacker.name} and ${defender.name}.`,
      'Ask one of them, or a GM, to roll it.',
    );
  }
  if (limit > 1 && attacker.owner && defender.owner && !speaksFor(player, attacker)) {
    throw new RefusalWith(
      new Refusal(
        `Fighting several rounds at once is the choice of the boarders from ${attacker.name}, who may want to beam out.`,
        'Fight one round at a time.',
      ),
      boardingButtons(game, boarding.id).filter(({ options }) => options.choice === 'round'),
    );
  }
  checkTimeToFight(game, boarding, limit, anyway);
  const fought = fight(game, boarding, limit, dice);
  const goingOn =
    fought.fight.result === 'fighting' ? fought.game.boardings.find(({ id }) => id === boarding.id) : undefined;
  const odds = goingOn && oddsOf(fought.game, matchupOf(fought.game, goingOn));
  const ended = fought.cutShort.map(cutShortLine);
  return withVerdictFirst(game, {
    reply: { text: lines(fightText(fought.fight, odds), ...ended), buttons: boardingButtons(fought.game, boarding.id) },
    change: { game: fought.game, line: lines(fightLine(fought.fight), ...ended) },
  });
}

const choose = action({
  name: 'board choose',
  description: 'Take the next step of a boarding',
  options: {
    boarding: text('The boarding'),
    rounds: integer('Rounds fought so far', 0, 1e9),
    choice: choice('The step', BOARDING_CHOICES),
  },
  run({ boarding: id, rounds, choice }, context) {
    const { game, player } = context;
    const boarding = game.boardings.find((each) => each.id === id);
    if (!boarding) throw new Refusal('That boarding is over.', '/board starts a new one.');
    if (boarding.rounds !== rounds || !boardingChoices(game, boarding).includes(choice))
      throw new Refusal(
        'That boarding has moved on since this button was posted.',
        'Use the buttons on the latest reply, or on /turn show.',
      );
    if (choice === 'round' || choice === 'finish')
      return fightOn(game, boarding, choice === 'round' ? 1 : MOST_ROUNDS, context);

    const matchup = matchupOf(game, boarding);
    const { attacker, defender } = matchup;
    if (choice === 'yield') {
      if (!speaksFor(player, defender))
        throw new Refusal(`Only the crew of ${defender.name} can yield it.`, 'Ask its owner or a GM.');
      const detail = `Its crew does not retaliate, and it passes to the owner and side of ${nameOf(attacker)}.`;
      const after = takeAsPrize(game, boarding);
      return withVerdictFirst(game, buildOutcome(after, `${nameOf(defender)} is captured for good`, [detail]));
    }
    requireAct(game, player, attacker);
    const captured = choice === 'captured';
    const detail = captured
      ? `${nameOf(attacker)} has no boarders to send until it is repaired.`
      : matchup.retaliation && `The crew of ${nameOf(defender)} has its ship back.`;
    return buildOutcome(withdraw(game, boarding, captured, context.anyway), departureLine(matchup, captured), [detail]);
  },
});

const RATING = wholeNumber(0, 100);
const BOARDED_SHIP: ShipUse = { use: 'record', kind: 'starship', addAs: 'cruiser' };

function readShipOrRating(typed: string): number | ShipName {
  if (!isBareNumber(typed) || ID_PATTERN.test(typed)) return new ShipName(typed);
  const rating = parseValue(RATING, typed);
  if (rating === undefined)
    throw new Refusal(`${quote(typed)} is not a security rating.`, `Give ${RATING.expects}, or a ship's name.`);
  return rating;
}

function shipOrRating(description: string): Option<Starship | number> {
  return { ...parsed<Starship | number>(description, 100, readShipOrRating), ship: BOARDED_SHIP };
}

/** Two bare ratings fight it out, and no ship changes. */
function fightRatings(
  ratings: SecurityRatings,
  limit: number | undefined,
  preview: boolean,
  { game, dice, again }: Context,
): Outcome {
  const rule = xonSetting(game.settings, 'xon.standoff');
  const odds = winChances(ratings, rule);
  if (preview) {
    return {
      reply: {
        text: boardingPreview(odds, lossChances(ratings, rule), ratings),
        buttons: [again('Roll it', { preview: undefined })],
      },
    };
  }
  const rounds = fightRounds(ratings, rule, limit ?? MOST_ROUNDS, dice);
  const last = rounds.at(-1);
  const onward = last &&
    !last.decisive && {
      attacker: `${last.after.boarders}`,
      defender: `${last.after.defenders}`,
      rounds: undefined,
      rolled: undefined,
    };
  return {
    reply: {
      text: ratingsFightText(ratings, rounds, odds),
      buttons: onward ? [again('Fight to the finish', onward)] : [],
    },
    change: {
      line: `Boarders at ${ratings.boarders} fought defenders at ${ratings.defenders}. ${ratingsOutcome(rounds)}.`,
    },
  };
}

function begin(beaming: BoardingOrder, { game, player, newId, again }: Context): { game: Game; boarding: Boarding } {
  requireAct(game, player, beaming.attacker);
  try {
    return beamOver(game, beaming, newId());
  } catch (error) {
    if (!(error instanceof ShieldsUp)) throw error;
    throw new RefusalWith(error, [again('That side is down', { 'side-down': 'yes' })]);
  }
}

function previewBoarding(beaming: BoardingOrder, { game, newId, again }: Context): Outcome {
  const boarding =
    boardingBetween(game, beaming.attacker, beaming.defender) ??
    beamOver(game, { ...beaming, sideDown: true, anyway: true }, newId()).boarding;
  const matchup = matchupOf(game, boarding);
  const text = boardingPreview(
    oddsOf(game, matchup),
    lossChances(matchup.ratings, xonSetting(game.settings, 'xon.standoff')),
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
    range: optional(
      integer("Hexes between the ships, to check against transporter range; by default the map's", 0, 999),
    ),
    rounds: optional(integer('Rounds to fight now; 1 by default', 1, MOST_ROUNDS)),
    wait: optional(flag('Only beam over: fighting starts two phases later. The default on an XON map')),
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
  overrides: ['range', 'rounds', 'wait', 'side-down'],
  run({ attacker, defender, range, rounds, wait, preview = false, 'side-down': sideDown = false }, context) {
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
    const timed = mapShowsShields(context.game, attacker, defender);
    const beaming = {
      attacker,
      defender,
      range,
      wait: wait ?? (timed && rounds === undefined),
      sideDown,
      anyway: context.anyway,
    };
    if (preview) return previewBoarding(beaming, context);

    const underWay = boardingBetween(context.game, attacker, defender);
    if (underWay && wait)
      throw new Refusal(
        `Boarders from ${attacker.name} are already aboard ${defender.name}.`,
        'Leave wait out to fight on.',
      );
    if (underWay) return fightOn(context.game, underWay, rounds ?? 1, context);
    const { game, boarding } = begin(
      { ...beaming, range: rangeToUse(context.game, attacker, defender, range) },
      context,
    );
    const outcome = beaming.wait ? waitAboard(game, boarding) : fightOn(game, boarding, rounds ?? 1, context);
    const text = lines(
      outcome.reply.text,
      typedRangeNote(game, attacker, defender, range),
      typedFiguresNote(game, { 'side-down': sideDown || undefined }),
      timed && !beaming.wait && '-# As typed, they fight at once, and not two phases after beaming.',
    );
    return { ...outcome, reply: { ...outcome.reply, text } };
  },
});

export const board = command(boardShip, [choose]);
