import type { Context, Outcome } from '../../src/dispatch/action.js';
import { type Option, parsed, ShipName, type ShipUse } from '../../src/dispatch/options.js';
import { quote, Refusal } from '../../src/rules/refusal.js';
import { setting } from '../../src/rules/settings.js';
import { ID_PATTERN } from '../../src/rules/ships/id.js';
import { isBareNumber } from '../../src/rules/ships/names.js';
import type { Starship } from '../../src/rules/ships/ship.js';
import { parseValue, wholeNumber } from '../../src/rules/values.js';
import { fightRounds, lossChances, MOST_ROUNDS, type SecurityRatings, winChances } from '../../src/rules/xon/melee.js';
import { boardingPreview, ratingsFightText, ratingsOutcome } from '../../src/wording/boarding.js';

const RATING = wholeNumber(0, 100);
const BOARDED_SHIP: ShipUse = { use: 'record', kind: 'starship', addAs: 'cruiser' };

function readShipOrRating(typed: string): number | ShipName {
  if (!isBareNumber(typed) || ID_PATTERN.test(typed)) return new ShipName(typed);
  const rating = parseValue(RATING, typed);
  if (rating === undefined)
    throw new Refusal(`${quote(typed)} is not a security rating.`, `Give ${RATING.expects}, or a ship's name.`);
  return rating;
}

export function shipOrRating(description: string): Option<Starship | number> {
  return { ...parsed<Starship | number>(description, 100, readShipOrRating), ship: BOARDED_SHIP };
}

/** Two bare ratings fight it out, and no ship changes. */
export function fightRatings(
  ratings: SecurityRatings,
  limit: number | undefined,
  preview: boolean,
  { game, dice, again }: Context,
): Outcome {
  const rule = setting(game.settings, 'xon.standoff');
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
