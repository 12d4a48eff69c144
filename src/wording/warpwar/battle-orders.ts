import { sum } from '../../rules/dice/dice.js';
import { type Unit, unitsOf } from '../../rules/warpwar/battle/seal.js';
import type { RoundOrder, Sealed, Tag } from '../../rules/warpwar/battle/state.js';
import { type BattleView, enemiesOf, type VisibleUnit } from '../../rules/warpwar/battle/view.js';
import { formatCondition } from '../../rules/warpwar/design.js';
import { counted, dotted, lines, nameOf } from '../shared/text.js';
import { tagName } from './names.js';

// What a player sees while writing a round's orders.

export function unitName({ tag, ship }: Unit): string {
  return ship ? nameOf(ship) : tagName(tag);
}

/** Such as `3 and 2 at Blue 1, 1 at Blue 2`. */
function volley(shots: readonly { size: number; target: Tag }[]): string {
  const sizesAt = (tag: Tag): number[] => shots.filter(({ target }) => target === tag).map(({ size }) => size);
  const targets = [...new Set(shots.map(({ target }) => target))];
  return targets.map((target) => `${sizesAt(target).join(' and ')} at ${tagName(target)}`).join(', ');
}

function orderText({ own }: BattleView, { ship }: Unit, order: RoundOrder | undefined): string {
  if (!order) return 'no order, so the captain decides';
  const { tactic, drive, screen, beams, missiles, load, unload, launch, recover } = order;
  const runs = volley(missiles.map(({ drive: size, target }) => ({ size, target })));
  if (!ship) return `attack, drive ${runs || drive}`;
  const cargo = (number: number): string =>
    nameOf(own.find((each) => each.ship.number === number)?.ship ?? { name: `#${number}` });
  const parts = [
    tactic,
    `drive ${drive}`,
    beams.length > 0 && `beam ${volley(beams.map(({ power: size, target }) => ({ size, target })))}`,
    screen > 0 && `screen ${screen}`,
    missiles.length > 0 && `${counted(missiles.length, 'missile')}, drive ${runs}`,
    tactic === 'attack' && beams.length + missiles.length === 0 && 'no fire',
    load && `pick up ${cargo(load)}`,
    unload && `drop ${cargo(unload)}`,
    launch && `launch ${launch}`,
    recover && `recover ${recover}`,
  ];
  return parts.filter(Boolean).join(', ');
}

function shipLine({ own }: BattleView, { tag, ship }: Required<Unit>): string {
  const cargo = own.filter((each) => each.status === 'carried' && each.ship.aboard === ship.number);
  return dotted(
    `**${nameOf(ship)}** (${tagName(tag)})`,
    formatCondition(ship),
    ship.tech > 0 && `tech ${ship.tech}`,
    cargo.length > 0 && `carries ${cargo.map((each) => nameOf(each.ship)).join(', ')}`,
  );
}

/** Each ship with its order under it. Fighters with the same order share a line. */
export function ownForces(battle: BattleView, { orders }: Sealed): string {
  const orderOf = (unit: Unit): RoundOrder | undefined => orders.find(({ tag }) => tag === unit.tag);
  const textFor = (unit: Unit): string => orderText(battle, unit, orderOf(unit));
  const units = unitsOf(battle);
  const fighters = units.filter(({ ship }) => !ship);
  const flights = [...new Set(fighters.map(textFor))].map((text) => {
    const flight = fighters.filter((fighter) => textFor(fighter) === text);
    return `**${counted(flight.length, 'fighter')}** (${flight.map(unitName).join(', ')})\n↳ ${text}`;
  });
  const ships = units.map(({ tag, ship }) => ship && `${shipLine(battle, { tag, ship })}\n↳ ${textFor({ tag, ship })}`);
  return lines(...ships, ...flights);
}

/** Plain text. */
export function unitDetail({ rounds }: BattleView, { tag, kind }: VisibleUnit): string {
  const taken = sum(rounds.flatMap(({ hits }) => hits.filter((hit) => hit.tag === tag).map((hit) => hit.taken)));
  return taken > 0 ? `${kind}, ${counted(taken, 'hit')} taken` : kind;
}

export function enemyForces(battle: BattleView): string {
  const enemies = enemiesOf(battle);
  const fighters = enemies.filter(({ kind }) => kind === 'fighter').map(({ tag }) => tagName(tag));
  return lines(
    ...enemies.map((unit) => unit.kind !== 'fighter' && dotted(`**${tagName(unit.tag)}**`, unitDetail(battle, unit))),
    fighters.length > 0 && `**${counted(fighters.length, 'fighter')}** (${fighters.join(', ')})`,
  );
}
