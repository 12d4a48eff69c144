import { topStandardSpeed } from '../rules/aces/engines.js';
import { costedSpeedOf } from '../rules/aces/helm.js';
import { shotsLeft, shotsPerTurn } from '../rules/fighters/attack.js';
import { pointsOf } from '../rules/fighters/forces.js';
import { incrementsLeft, incrementsPerTurn } from '../rules/fighters/movement.js';
import type { Game } from '../rules/game.js';
import { setting } from '../rules/settings.js';
import { formatCount } from '../rules/ships/count.js';
import { formatCounter } from '../rules/ships/records.js';
import type { Fighter, Ship, Starship, Sub } from '../rules/ships/ship.js';
import { statTexts } from '../rules/ships/stat-text.js';
import { speedLevel, turnDegrees } from '../rules/subs/piloting.js';
import { gearName, idleEngines, speedText } from './helm.js';
import { outOf, systemsOf } from './ships.js';
import { depthName } from './subs.js';
import { dotted, lines, plain, signed } from './text.js';
import { xonSections } from './xon-card.js';

export interface Section {
  name: string;
  value: string;
}

/** The flags that are set on a ship. */
export function traitsOf({ kind, stats }: Ship): string {
  if (kind === 'sub') return dotted(stats.agile && 'agile', stats.wings && 'wings');
  if (kind === 'starship')
    return dotted(
      stats['x-tech'] && 'X technology',
      stats.cloaked && 'cloaked',
      stats.scarred && 'scarred until overhauled',
    );
  return dotted(
    stats['extra-guns'] && 'extra guns',
    stats.armour && 'armour',
    stats['extra-engines'] && 'extra engines',
    stats.changer && 'superior changer',
  );
}

function acesSections({ settings }: Game, ship: Starship): Section[] {
  const { stats } = ship;
  const texts = statTexts(ship);
  const systems = systemsOf(ship).map((system) => {
    const text = `${system} ${texts[system]}`;
    return stats[system].left < stats[system].full ? `**${text}**` : text;
  });
  return [
    {
      name: 'Movement',
      value: lines(
        dotted(
          `Speed ${speedText(ship)}${ship.transwarp ? ' (transwarp)' : ''}`,
          ship.transwarp && gearName(costedSpeedOf(ship, settings).cost.gear),
          `turn mode ${stats['turn-mode']}`,
        ),
        dotted(
          `Warp ${texts.warp}`,
          idleEngines(ship),
          `move cost ${texts['move-cost']}`,
          stats.warp.length > 0 && `top standard speed ${topStandardSpeed(ship)}`,
        ),
        dotted(`Breakdown ${texts.breakdown}`, `HET bonus ${stats['het-bonus'] ? 'unused' : 'used'}`),
        traitsOf(ship),
      ),
    },
    { name: 'Shields 1 to 6', value: stats.shields.map(formatCount).join(' · ') },
    {
      name: 'Systems',
      value: lines(
        dotted(...systems),
        dotted(`Crew units ${texts['crew-units']}`, `boarding parties ${texts.parties}`),
      ),
    },
  ];
}

function fighterSections({ settings }: Game, fighter: Fighter): Section[] {
  const { stats } = fighter;
  const shots = `${shotsLeft(fighter, settings)} of ${shotsPerTurn(fighter, settings)} shots left`;
  const boxes = '■'.repeat(stats.blocks.left) + '□'.repeat(stats.blocks.full - stats.blocks.left);
  return [
    {
      name: 'Energy',
      value: lines(
        `Blocks ${outOf(stats.blocks)} ${boxes}`,
        dotted(`Level ${stats.energy}`, stats.energy === 'red' ? shots : `${shots} (house rule)`),
        `${incrementsLeft(fighter, settings)} of ${incrementsPerTurn(fighter, settings)} increments left`,
      ),
    },
    {
      name: 'Design',
      value: dotted(
        `${fighter.enlisted?.points ?? pointsOf(fighter, settings)} points (house rule)`,
        traitsOf(fighter) || 'no extras',
      ),
    },
  ];
}

function subSections({ settings }: Game, sub: Sub): Section[] {
  const { stats } = sub;
  const depths = setting(settings, 'subs.depths');
  return [
    {
      name: 'Movement',
      value: lines(
        dotted(`Thrust ${stats.thrust} of ${stats['top-speed']}`, speedLevel(sub)),
        dotted(`Depth ${stats.depth} of ${depths}`, depthName(stats.depth, depths)),
        dotted(`Turns of ${turnDegrees(sub)}°`, traitsOf(sub)),
      ),
    },
    { name: 'Hull and pilot', value: dotted(`Hull ${outOf(stats.hull)}`, `pilot skill ${signed(stats.pilot)}`) },
  ];
}

/** A starship shows the rule set that its table plays, or both. */
function ruleSections(game: Game, ship: Ship): Section[] {
  if (ship.kind === 'fighter') return fighterSections(game, ship);
  if (ship.kind === 'sub') return subSections(game, ship);
  return [
    ...(game.ruleSet === 'xon' ? [] : acesSections(game, ship)),
    ...(game.ruleSet === 'aces' ? [] : xonSections(game, ship)),
  ];
}

/** A ship's figures by topic. */
export function cardSections(game: Game, ship: Ship): Section[] {
  const counters = ship.counters?.map((counter) => `${plain(counter.name)} ${formatCounter(counter)}`);
  return [
    ...ruleSections(game, ship),
    ...(counters?.length ? [{ name: 'Counters', value: lines(...counters) }] : []),
    ...(ship.note ? [{ name: 'Note', value: plain(ship.note) }] : []),
  ];
}
