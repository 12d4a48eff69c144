import { action } from '../../src/command/action.js';
import { choice, optional, type Suggest, ship, suggestFrom, text } from '../../src/command/options.js';
import { shipsOf, withShips } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { FACINGS, hexName } from '../../src/rules/core/hex.js';
import { parseLabel } from '../../src/rules/core/names.js';
import { quote, Refusal } from '../../src/rules/core/refusal.js';
import { didYouMean, findKeyword } from '../../src/rules/core/spelling.js';
import { parseFacing, parseHexOn, parseMapSize } from '../../src/rules/map/hex-names.js';
import { leastGap } from '../../src/rules/map/line-up.js';
import { clearMap, findMarker, markerFor, startMap, withMarker } from '../../src/rules/map/set-up.js';
import { shipsInPlay, sideKey } from '../../src/rules/map/sides.js';
import { MARKER_KINDS } from '../../src/rules/map/state.js';
import { requireGm, usesGmRights } from '../../src/table/permissions.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { markerLine, positionText, shipLine } from '../../src/wording/map/positions.js';
import { HOUSE_RULE, lines, nameOf } from '../../src/wording/shared/text.js';
import { historyButton } from '../shared/buttons.js';
import { mapClockButtons } from '../shared/turn/report.js';
import { parsedOrOffered, requireMap } from './refusals.js';

const MOST_LISTED = 12;

export const start = action({
  name: 'map start',
  description: 'Start a hex map, with the starships lined up by side',
  options: { size: optional(text('Columns and rows, such as 42x30; by default it has no edge', 20)) },
  examples: ['/map start', '/map start size:42x30'],
  notes:
    'Any owner of a ship may start one. Only a GM can replace it. A ship that crosses an edge has left the battle.',
  run({ size: typed }, { game: before, games, player, again, tableReader }) {
    if (before.map) requireGm(player, 'replace the map');
    else if (!before.ships.some(({ owner }) => owner === player.id) && !usesGmRights(player))
      throw new Refusal(
        'Only the owner of a ship, or a GM, can start a map.',
        'Add a ship with /ship add, or claim one.',
      );
    const size = typed === undefined ? undefined : parsedOrOffered('size', again, () => parseMapSize(typed));
    const game = startMap(before, size);
    const ships = shipsInPlay(game);
    const sides = [...groupBy(ships, sideKey).values()];
    const gap = leastGap(sides.map((side) => side.map(({ position }) => position)));
    const line = `Map started${size ? `, ${size.columns} by ${size.rows}` : ''}`;
    return {
      reply: {
        text: lines(
          `**${line}**`,
          ...(ships.length <= MOST_LISTED ? ships.map(shipLine) : ["`/map show` lists the ships' places."]),
          ships.length === 0 && 'Each starship gets a place as it is added.',
          sides.length === 1 && 'There is only one side so far. `/ship assign` puts a ship on another.',
          sides.length > 1 && `The nearest enemies are at range ${gap}. \`/map place\` changes a place.${HOUSE_RULE}`,
          game.ruleSet === 'any' && 'Starships follow ACES here. For XON, use `/table game`.',
          shipsOf(game, 'starship').length < game.ships.length &&
            'Fighters and subs stay off the map, and play as before.',
          before.map && 'The old map is gone, with its markers, courses and standing orders.',
          ...games.map((each) => each.prompt?.(game, game)),
        ),
        picture: mapPicture(game),
        buttons: [...mapClockButtons(game), ...(before.map ? [historyButton('undo', tableReader.nextRevision)] : [])],
      },
      change: { game, line: `${line}.` },
    };
  },
});

export const place = action({
  name: 'map place',
  description: 'Put a starship in a hex: your own before the first move, or any at any time as a GM',
  options: {
    ship: ship('The starship', { use: 'edit', kind: 'starship' }),
    at: text('The hex, such as 1015', 30),
    facing: optional(
      text('A is up, and B to F follow clockwise; by default as it is', 10, (typed) => suggestFrom(typed, FACINGS)),
    ),
  },
  examples: ['/map place ship:Kestrel at:1015 facing:A'],
  run({ ship: before, at, facing: typed }, { game: table, player, again }) {
    const map = requireMap(table);
    if (map.underWay) requireGm(player, 'place a ship after the first move or shot');
    const [, hexText = at, letter] = /^(.*\d)[\s·]*([a-f])$/i.exec(at.trim()) ?? [];
    const hex = parsedOrOffered('at', again, () => parseHexOn(map, hexText));
    const facing = parsedOrOffered('facing', again, () =>
      parseFacing(typed ?? letter ?? before.position?.facing ?? 'A'),
    );
    const game = withShips(table, { ...before, position: { hex, facing } });
    const line = `${nameOf(before)} is ${before.position?.left ? 'back in the battle ' : ''}at ${positionText({ hex, facing })}`;
    return { reply: { text: `**${line}**`, picture: mapPicture(game) }, change: { game, line: `${line}.` } };
  },
});

const suggestMarkers: Suggest = (typed, { game }) =>
  suggestFrom(typed, game.map?.markers.map(({ name }) => name) ?? []);

export const marker = action({
  name: 'map marker',
  description: 'Put a planet, vortex, wormhole, piece of terrain or token on the map, or move or remove one',
  options: {
    name: text('Its name', 100, suggestMarkers),
    at: optional(text('Its hex, such as 1015, or none to remove it', 30)),
    kind: optional(choice('What it is; by default a token, unless its name says', MARKER_KINDS)),
  },
  examples: ['/map marker name:Vega at:1210 kind:planet'],
  run({ name: typed, at, kind }, { game: table, player, again }) {
    const before = requireMap(table);
    const name = parseLabel(typed, 'name');
    const known = findMarker(before, name);
    if (known && at === undefined && !kind) return { reply: { text: `**${markerLine(known)}**` } };
    requireGm(player, 'change a marker');
    const removing = at !== undefined && findKeyword(at, ['none']) !== undefined;
    const hex = at === undefined || removing ? known?.hex : parsedOrOffered('at', again, () => parseHexOn(before, at));
    if (!hex)
      throw new Refusal(
        `There is no marker called ${quote(name)}.`,
        didYouMean(
          name,
          before.markers.map((each) => each.name),
        ) ?? (removing ? '/map show lists those that there are.' : 'To add it, give its hex too, such as at:1015.'),
      );
    const changed = markerFor(before, name, hex, kind);
    const map = removing
      ? { ...before, markers: before.markers.filter((each) => each !== known) }
      : withMarker(before, changed);
    const line = removing
      ? `${nameOf(changed)} is off the map`
      : `${nameOf(changed)} is a ${changed.kind} marker at ${hexName(hex)}`;
    const game = { ...table, map };
    return { reply: { text: `**${line}**`, picture: mapPicture(game) }, change: { game, line: `${line}.` } };
  },
});

export const clear = action({
  name: 'map clear',
  description: 'Take the map away, and keep the ships',
  options: {},
  examples: ['/map clear'],
  run(_, { game, player, tableReader }) {
    if (!game.map) throw new Refusal('This table has no map to clear.', '/map start makes one.');
    requireGm(player, 'clear the map');
    return {
      reply: {
        text: lines('**Map cleared**', 'The ships stay, without their positions, courses and standing orders.'),
        buttons: [historyButton('undo', tableReader.nextRevision)],
      },
      change: { game: clearMap(game), line: 'Cleared the map.' },
    };
  },
});
