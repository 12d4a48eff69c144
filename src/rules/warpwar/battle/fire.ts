import type { CampaignRules } from '../settings.js';
import { techBonus } from '../tech.js';
import type { BattleFighter, Combatant, RoundOrder, Shot, Tactic, Tag } from './state.js';
import { shotResult } from './table.js';

export const MISSILE_DAMAGE = 2;

/** Before the table's bonus. Tech adds nothing, since the source gives it to beams, screens and missiles alone. */
export function fighterDamage({ fighters }: Pick<CampaignRules, 'fighters'>): number {
  return fighters === 'systemship' ? 1 : 2;
}

/** A ship or fighter, with its order for the round. */
export type Actor = { order: RoundOrder } & ({ combatant: Combatant } | { fighter: BattleFighter });

interface Aim extends Pick<Shot, 'from' | 'target' | 'weapon'> {
  tactic: Tactic;
  drives: number[];
  strength: number;
}

function drivesOf(actor: Actor): number[] {
  const { drive, missiles } = actor.order;
  return 'fighter' in actor && missiles.length > 0 ? missiles.map((run) => run.drive) : [drive];
}

function aimsOf(actor: Actor, rules: CampaignRules): Aim[] {
  const { tag: from, tactic, drive, beams, missiles } = actor.order;
  if ('fighter' in actor) {
    const strength = fighterDamage(rules);
    const run = { from, weapon: 'fighter', tactic: 'attack', drives: drivesOf(actor), strength } as const;
    return missiles.slice(0, 1).map(({ target }) => ({ ...run, target }));
  }
  const tech = techBonus(rules, actor.combatant.ship.tech);
  const beam = { from, weapon: 'beam', tactic } as const;
  const missile = { from, weapon: 'missile', tactic: 'attack', strength: MISSILE_DAMAGE + tech.missiles } as const;
  return [
    ...beams.map(({ target, power }) => ({ ...beam, target, drives: [drive], strength: power + tech.beams })),
    ...missiles.map((shot) => ({ ...missile, target: shot.target, drives: [shot.drive] })),
  ];
}

function shotAt({ from, target, weapon, tactic, strength }: Aim, difference: number, against: Tactic): Shot {
  const { result, bonus } = shotResult(tactic, difference, against);
  return {
    from,
    target,
    weapon,
    difference,
    result: result === 'escapes' && weapon !== 'beam' ? 'miss' : result,
    bonus,
    damage: result === 'hit' ? strength + bonus : 0,
  };
}

/** Where a fighter has two drives, a shot by it or at it is read once, at whichever does the most damage. */
function bestShot(aim: Aim, target: Actor): Shot {
  return aim.drives
    .flatMap((drive) => drivesOf(target).map((theirs) => shotAt(aim, drive - theirs, target.order.tactic)))
    .reduce((best, shot) => (shot.damage > best.damage ? shot : best));
}

/** Every shot of a round. All fire at once, so nothing here depends on damage. */
export function shotsOf(actors: ReadonlyMap<Tag, Actor>, rules: CampaignRules): Shot[] {
  return [...actors.values()]
    .flatMap((actor) => aimsOf(actor, rules))
    .map((aim) => {
      const target = actors.get(aim.target);
      if (!target) throw new Error(`${aim.from} fired at ${aim.target}, which is not in the fight`);
      return bestShot(aim, target);
    });
}
