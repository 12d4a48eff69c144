import type { GameUi } from '../../command/game-ui.js';
import type { Field } from '../../command/reply.js';
import type { Badge, BoardRow, CardSection, Fact } from '../../pictures/picture.js';
import { formatCount } from '../../rules/core/count.js';
import type { Game } from '../../rules/core/game.js';
import type { Added } from '../../rules/core/roster.js';
import type { Ship } from '../../rules/core/ship.js';
import { gamesFor, statChanges } from '../../rules/core/stats.js';
import { counted, dotted, lines, mention, nameOf, plain, sentences } from './text.js';

/** What changed between two states of a ship, such as `warp 15+15 → 12/15+12/15`. */
export function changesOf(before: Ship, after: Ship): string[] {
  return statChanges(before, after).map(({ name, from, to }) => `${name} ${from} → ${to}`);
}

function ownerOf({ owner }: Ship): string {
  return owner ? mention(owner) : 'unclaimed';
}

function crewOf({ crew }: Ship): string {
  return crew?.map(mention).join(', ') || 'none';
}

export function identityChanges(before: Ship, after: Ship): string[] {
  const sideOf = ({ side }: Ship): string => (side ? plain(side) : 'none');
  return Object.entries({ name: nameOf, side: sideOf, owner: ownerOf, crew: crewOf })
    .filter(([, textOf]) => textOf(before) !== textOf(after))
    .map(([label, textOf]) => `${label} ${textOf(before)} → ${textOf(after)}`);
}

/** `class · side · owner · crew`. */
export function identityOf(ship: Ship): string {
  return dotted(
    ship.class,
    ship.side && `side ${plain(ship.side)}`,
    ownerOf(ship),
    ship.crew && `crew ${crewOf(ship)}`,
  );
}

export function addedNames(added: readonly Added[]): string {
  const names = added.map(({ ship }) => nameOf(ship));
  return names.length > 3 ? `${counted(names.length, 'ship')}, ${names[0]} to ${names.at(-1)}` : names.join(', ');
}

export function addedLine(added: readonly Added[]): string {
  return `Added ${addedNames(added)} (${added[0]?.ship.class}).`;
}

/** How a game shows its share of a kind of ship. */
export interface ShipWording<S extends Ship = Ship> {
  /** For `/help stats`. */
  statHelp: Field[];
  /** A word or two for a ship that is in play but not in ordinary shape. */
  condition(game: Game, ship: S): string | undefined;
  /** The few figures that matter most. */
  vitals(game: Game, ship: S): string;
  /** More figures, for a list. */
  totals?(ship: S): string;
  card(game: Game, ship: S): CardSection[];
  boardRow(game: Game, ship: S): Pick<BoardRow, 'facts' | 'tracks'>;
  /** Its group on the fleet board, where that is not its side. The lowest rank comes first. */
  boardGroup?(game: Game, ship: S): { title: string; rank: number };
  /** `changes` is the usual line for what the damage changed. */
  damageText?(before: S, damage: { after: S }, changes: string): string;
  /** Whether a new ship, of which these stats were given, has a figure of our own. */
  usesHouseRule?(given: readonly string[]): boolean;
  /** What a repair does besides changing stats. */
  repairNotes?(ship: S): string[];
}

/** The wording of each game that a ship is played under at this table. */
export function wordingsFor(games: readonly GameUi[], game: Game, { kind }: Ship): ShipWording[] {
  const played = gamesFor(game, kind);
  return games.flatMap(({ rules, ships }) => (ships && played.includes(rules) ? ships : []));
}

/** Any game's condition shows, whatever the table plays. A later game's comes first. */
export function conditionOf(games: readonly GameUi[], game: Game, ship: Ship): string | undefined {
  if (ship.stats.destroyed) return 'destroyed';
  const able = games.filter(({ rules }) => rules.ships?.kind === ship.kind);
  return able.map(({ ships }) => ships?.condition(game, ship)).findLast(Boolean);
}

export function badgeOf(games: readonly GameUi[], game: Game, ship: Ship): Badge | undefined {
  const text = conditionOf(games, game, ship);
  return text === undefined ? undefined : { text, final: ship.stats.destroyed };
}

export function vitalsOf(games: readonly GameUi[], game: Game, ship: Ship): string {
  return dotted(...wordingsFor(games, game, ship).map((wording) => wording.vitals(game, ship)));
}

export function shipLine(games: readonly GameUi[], game: Game, ship: Ship): string {
  const condition = conditionOf(games, game, ship);
  const heading = dotted(`**${nameOf(ship)}**`, identityOf(ship), condition && `*${condition}*`);
  const totals = wordingsFor(games, game, ship).map((wording) => wording.totals?.(ship));
  return ship.stats.destroyed ? heading : `${heading}\n-# ${dotted(vitalsOf(games, game, ship), ...totals)}`;
}

/** A card's figures in words, for a screen reader. */
export function cardText(sections: readonly CardSection[]): string {
  return sentences(
    ...sections.map(({ title, facts = [], tracks = [], text }) => {
      const figures = [
        ...facts.map(({ label, value }) => `${label} ${value}`),
        ...tracks.map((track) => `${track.label} ${formatCount(track)}`),
      ];
      return `${title}: ${[...figures, ...(text ? [text.replace(/\.$/, '')] : [])].join(', ')}.`;
    }),
  );
}

/** A fact for each label that has a value. */
export function factsOf(values: Record<string, string | number | undefined>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : { label, value: `${value}` }));
}

export function statHelp(name: string, stats: Record<string, { meaning: string }>): Field {
  return { name, value: lines(...Object.entries(stats).map(([stat, { meaning }]) => `\`${stat}\` ${meaning}`)) };
}

/** The log has one line for every kind, so that it does not tell which was given. */
export function privateOrderLine(ship: Ship): string {
  return `Gave ${nameOf(ship)} a private order.`;
}
