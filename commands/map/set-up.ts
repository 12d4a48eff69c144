import { action, type Context, RefusalWith } from '../../src/command/action.js';
import { choice, optional, ship, suggestFrom, text } from '../../src/command/options.js';
import type { Button, Reply } from '../../src/command/reply.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import { type Game, shipsOf, withShips } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { FACINGS } from '../../src/rules/core/hex.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { settleChange } from '../../src/rules/core/turn.js';
import { deploy } from '../../src/rules/fighters/deployment.js';
import { fighterSides } from '../../src/rules/fighters/dogfight.js';
import { parseFacing, parseHexOn, parseMapSize } from '../../src/rules/map/hex-names.js';
import { leastGap } from '../../src/rules/map/line-up.js';
import { parseHeading, parsePointOn, parseTableSize, splitPose } from '../../src/rules/map/open-names.js';
import type { OpenTable } from '../../src/rules/map/open-state.js';
import {
  clearMap,
  eitherMap,
  MAP_GAMES,
  type MapGame,
  mapGamesFor,
  mayServe,
  placeOnTable,
  startMap,
  startOpenTable,
} from '../../src/rules/map/set-up.js';
import { shipsInPlay, sideKey, tableShips } from '../../src/rules/map/sides.js';
import { KIND_ON_TABLE, spotOf } from '../../src/rules/map/spots.js';
import type { BattleMap } from '../../src/rules/map/state.js';
import { requireGm, usesGmRights } from '../../src/table/permissions.js';
import { deploymentText } from '../../src/wording/fighters/dogfight.js';
import { tableShipLine, tableSizeText } from '../../src/wording/map/open-table.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { lostWithMap, positionText, shipLine } from '../../src/wording/map/positions.js';
import { poseText } from '../../src/wording/map/spots.js';
import { HOUSE_RULE, lines, nameOf } from '../../src/wording/shared/text.js';
import { turnLines } from '../../src/wording/shared/turn.js';
import { dogfightControls } from '../fighters/deployment.js';
import { OPEN_PANEL } from '../play/panel-buttons.js';
import { historyButton } from '../shared/buttons.js';
import { mapClockButtons, turnReport } from '../shared/turn/report.js';
import { parsedOrOffered, requireMap, requireStarship, requireTableShip } from './refusals.js';

const MOST_LISTED = 12;
const ONE_SIDE = 'There is only one side so far. `/ship assign` puts a ship on another.';
const CHOICE_LABELS = { aces: 'Starships', xon: 'Starships', fighters: 'Fighters', subs: 'Subs' };
const SET_UP_DOGFIGHT: Button = { label: 'Set up a dogfight', action: 'fighter setup', options: {}, thisGame: true };
const HEADINGS = ['0', '45', '90', '135', '180', '225', '270', '315'];

interface Started {
  game: Game;
  line: string;
  logged?: string[];
  /** All but the first line, and what is said of the old map. */
  reply: Reply;
}

function listed(all: string[]): string {
  return all.length <= MOST_LISTED ? lines(...all) : "`/map show` lists the ships' places.";
}

function startHexes(typed: string | undefined, { game: before, games, again }: Context): Started {
  const size = typed === undefined ? undefined : parsedOrOffered('size', again, () => parseMapSize(typed));
  const game = startMap(before, size);
  const ships = shipsInPlay(game);
  const sides = [...groupBy(ships, sideKey).values()];
  const gap = leastGap(sides.map((side) => side.map(({ position }) => position)));
  const details = lines(
    listed(ships.map(shipLine)),
    ships.length === 0 && 'Each starship gets a place as it is added.',
    sides.length === 1 && ONE_SIDE,
    sides.length > 1 && `The nearest enemies are at range ${gap}. \`/map place\` changes a place.${HOUSE_RULE}`,
    game.ruleSet === 'any' && 'Starships follow ACES here. For XON, use `/table game`.',
    shipsOf(game, 'starship').length < game.ships.length && 'Fighters and subs stay off the map, and play as before.',
    ...games.map((each) => each.prompt?.(game, game)),
  );
  const reply = { text: details, picture: mapPicture(game), buttons: [...mapClockButtons(game), OPEN_PANEL] };
  return { game, line: `Map started${size ? `, ${size.columns} by ${size.rows}` : ''}`, reply };
}

/** A dogfight that is on is laid out afresh, and subs roll for their order. */
function startTable(served: OpenTable['game'], typed: string | undefined, context: Context): Started {
  const { game: before, games, again, dice } = context;
  const size = typed === undefined ? undefined : parsedOrOffered('size', again, () => parseTableSize(typed));
  const { game, events } = settleChange(before, deploy(startOpenTable(before, served, size), dice), dice);
  const ships = tableShips(game).filter(({ stats }) => !stats.destroyed);
  const sides = [...groupBy(ships, sideKey).values()];
  const report = turnReport(context, game, game.clock.step, { before, events });
  const mayDogfight = served === 'fighters' && !game.dogfight && fighterSides(game).length === 2;
  const details = lines(
    listed(sides.flat().map((each) => tableShipLine(game, each))),
    ships.length === 0 && `Each ${KIND_ON_TABLE[served]} gets a place as it is added.`,
    sides.length === 1 && ONE_SIDE,
    ships.length > 0 && `Places are inches from the top left. \`/map place\` changes one.${HOUSE_RULE}`,
    deploymentText(game),
    tableShips(game).length < game.ships.length && `Only ${served} are on it. The other ships play as before.`,
    report.text,
  );
  return {
    game,
    line: `Map started, ${tableSizeText(game.openTable as OpenTable)}`,
    logged: turnLines(games, events),
    reply: {
      ...report,
      text: details,
      selects: dogfightControls(game).selects,
      buttons: [...(mayDogfight ? [SET_UP_DOGFIGHT] : []), ...(report.buttons ?? [])],
    },
  };
}

function gameToServe(wanted: MapGame | undefined, { game, again }: Context): MapGame {
  const [first, ...others] = wanted ? [wanted] : mapGamesFor(game);
  if (!first)
    throw new Refusal(`This table plays ${game.ruleSet}, which has no battle map.`, '/table game changes the game.');
  if (!mayServe(first, game.ruleSet))
    throw new Refusal(
      `The map cannot be for ${first} while the table's game is ${game.ruleSet}.`,
      `Leave game out, or first use /table game name:${first}.`,
    );
  if (others.length === 0) return first;
  throw new RefusalWith(
    new Refusal('A map serves one game, and this table has several kinds of ship.', 'Choose which it is for.'),
    [first, ...others].map((each) => again(CHOICE_LABELS[each], { game: each })),
  );
}

export const start = action({
  name: 'map start',
  description: 'Start a map with the ships lined up by side: hexes, or an open table for fighters or subs',
  options: {
    size: optional(text('Such as 42x30: columns and rows of hexes, or inches of open table', 20)),
    game: optional(choice("The game that it is for; by default the table's, or that of its ships", MAP_GAMES)),
  },
  examples: ['/map start', '/map start size:42x30'],
  notes: 'Any owner of a ship may start one. Only a GM can replace it. With no size, a hex map has no edge.',
  run({ size, game: wanted }, context) {
    const { game: before, player, tableReader } = context;
    const old = eitherMap(before);
    if (old) requireGm(player, 'replace the map');
    else if (!before.ships.some((ship) => isPlayedBy(ship, player.id)) && !usesGmRights(player))
      throw new Refusal(
        'Only the owner of a ship, or a GM, can start a map.',
        'Add a ship with /ship add, or claim one.',
      );
    const served = gameToServe(wanted, context);
    const {
      game,
      line,
      logged = [],
      reply,
    } = served === 'aces' || served === 'xon' ? startHexes(size, context) : startTable(served, size, context);
    const gone = old && `The old map is gone, with its markers${before.map ? ', courses and standing orders' : ''}.`;
    return {
      reply: {
        ...reply,
        text: lines(`**${line}**`, gone, reply.text),
        buttons: [...(reply.buttons ?? []), ...(old ? [historyButton('undo', tableReader.nextRevision)] : [])],
      },
      change: { game, line: lines(`${line}.`, ...logged) },
    };
  },
});

interface Placing {
  ship: Ship;
  at: string;
  facing: string | undefined;
}

interface Placed {
  game: Game;
  where: string;
  back: boolean | undefined;
}

function placeInHex(map: BattleMap, { ship: named, at, facing: typed }: Placing, { game, again }: Context): Placed {
  const before = requireStarship(map, named);
  const [, hexText = at, letter] = /^(.*\d)[\s·]*([a-f])$/i.exec(at.trim()) ?? [];
  const hex = parsedOrOffered('at', again, () => parseHexOn(map, hexText));
  const facing = parsedOrOffered('facing', again, () => parseFacing(typed ?? letter ?? before.position?.facing ?? 'A'));
  const position = { hex, facing };
  return { game: withShips(game, { ...before, position }), where: positionText(position), back: before.position?.left };
}

function placeAtPoint(
  table: OpenTable,
  { ship: named, at, facing }: Placing,
  { game, again, player }: Context,
): Placed {
  const before = requireTableShip(table, named);
  const [pointTyped, trailing] = splitPose(at);
  const typed = facing ?? trailing;
  const offer: Context['again'] = (label, options) => again(label, { ...(typed && { facing: typed }), ...options });
  const point = parsedOrOffered('at', offer, () => parsePointOn(table, pointTyped));
  const heading =
    typed === undefined ? (before.spot?.heading ?? 0) : parsedOrOffered('facing', again, () => parseHeading(typed));
  const placed = placeOnTable(game, before, { ...point, heading });
  const back = before.spot && !spotOf(game, before);
  if (back) requireGm(player, 'bring back a fighter that has left');
  return { game: placed, where: poseText({ ...point, heading }), back };
}

export const place = action({
  name: 'map place',
  description: 'Put a ship somewhere: your own before the first move, or any at any time as a GM',
  options: {
    ship: ship('The ship', { use: 'edit' }),
    at: text('A hex, such as 1015, or inches from the left and the top, such as 10,30', 30),
    facing: optional(
      text(
        'A to F on hexes, or degrees on an open table, clockwise from up; by default as it is',
        10,
        (typed, { game }) => suggestFrom(typed, game.openTable ? HEADINGS : FACINGS),
      ),
    ),
  },
  examples: ['/map place ship:Kestrel at:1015 facing:A'],
  run(placing, context) {
    const map = requireMap(context.game);
    if (map.underWay) requireGm(context.player, 'place a ship after the first move or shot');
    const { game, where, back } =
      'width' in map ? placeAtPoint(map, placing, context) : placeInHex(map, placing, context);
    const line = `${nameOf(placing.ship)} is ${back ? 'back in the battle ' : ''}at ${where}`;
    return { reply: { text: `**${line}**`, picture: mapPicture(game) }, change: { game, line: `${line}.` } };
  },
});

export const clear = action({
  name: 'map clear',
  description: 'Take the map away, and keep the ships',
  options: {},
  examples: ['/map clear'],
  run(_, { game, player, tableReader }) {
    if (!eitherMap(game)) throw new Refusal('This table has no map to clear.', '/map start makes one.');
    requireGm(player, 'clear the map');
    return {
      reply: {
        text: lines('**Map cleared**', `The ships stay, without ${lostWithMap(game)}.`),
        buttons: [historyButton('undo', tableReader.nextRevision)],
      },
      change: { game: clearMap(game), line: 'Cleared the map.' },
    };
  },
});
