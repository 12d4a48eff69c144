import type { CampaignRules } from '../settings.js';
import { techBonus } from '../ship.js';
import type { BattleFighter, Combatant, RoundOrder, Shot, Tactic, Tag } from './state.js';

export type TableResult = Readonly<Pick<Shot, 'result' | 'bonus'>>;

const MISS: TableResult = { result: 'miss', bonus: 0 };
const ESCAPES: TableResult = { result: 'escapes', bonus: 0 };
const HIT: TableResult = { result: 'hit', bonus: 0 };
const HIT_1: TableResult = { result: 'hit', bonus: 1 };
const HIT_2: TableResult = { result: 'hit', bonus: 2 };

export type BattleManoeuvre = Exclude<Tactic, 'diplomacy'>;

/** For each tactic of the firer, bands of drive difference from the lowest up, by the tactic of the target. */
const TABLE: Record<BattleManoeuvre, ({ upTo: number } & Record<BattleManoeuvre, TableResult>)[]> = {
  attack: [
    { upTo: -3, attack: MISS, dodge: MISS, retreat: ESCAPES },
    { upTo: -1, attack: HIT, dodge: MISS, retreat: ESCAPES },
    { upTo: 1, attack: HIT_2, dodge: MISS, retreat: MISS },
    { upTo: 2, attack: HIT_1, dodge: HIT_1, retreat: MISS },
    { upTo: 4, attack: MISS, dodge: HIT, retreat: HIT },
    { upTo: Infinity, attack: MISS, dodge: MISS, retreat: MISS },
  ],
  dodge: [
    { upTo: -4, attack: MISS, dodge: MISS, retreat: ESCAPES },
    { upTo: -2, attack: MISS, dodge: HIT, retreat: ESCAPES },
    { upTo: 0, attack: HIT, dodge: HIT, retreat: ESCAPES },
    { upTo: 2, attack: HIT, dodge: MISS, retreat: ESCAPES },
    { upTo: Infinity, attack: MISS, dodge: MISS, retreat: ESCAPES },
  ],
  retreat: [
    { upTo: -2, attack: MISS, dodge: MISS, retreat: ESCAPES },
    { upTo: 0, attack: HIT, dodge: MISS, retreat: ESCAPES },
    { upTo: Infinity, attack: MISS, dodge: MISS, retreat: ESCAPES },
  ],
};

export function manoeuvreOf(tactic: Tactic): BattleManoeuvre {
  return tactic === 'diplomacy' ? 'attack' : tactic;
}

/** `difference` is the firer's drive less the target's. Diplomacy that is not returned counts as an attack. */
export function shotResult(firer: Tactic, difference: number, target: Tactic): TableResult {
  const band = TABLE[manoeuvreOf(firer)].find(({ upTo }) => difference <= upTo);
  if (!band) throw new Error(`${difference} is not a drive difference`);
  return band[manoeuvreOf(target)];
}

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
