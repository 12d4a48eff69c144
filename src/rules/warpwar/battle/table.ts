import type { Shot, Tactic } from './state.js';

export type Reading = Readonly<Pick<Shot, 'result' | 'bonus'>>;

const MISS: Reading = { result: 'miss', bonus: 0 };
const ESCAPES: Reading = { result: 'escapes', bonus: 0 };
const HIT: Reading = { result: 'hit', bonus: 0 };
const HIT_1: Reading = { result: 'hit', bonus: 1 };
const HIT_2: Reading = { result: 'hit', bonus: 2 };

export type BattleManoeuvre = Exclude<Tactic, 'diplomacy'>;

/** For each tactic of the firer, bands of drive difference from the lowest up, by the tactic of the target. */
const TABLE: Record<BattleManoeuvre, ({ upTo: number } & Record<BattleManoeuvre, Reading>)[]> = {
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
export function shotResult(firer: Tactic, difference: number, target: Tactic): Reading {
  const band = TABLE[manoeuvreOf(firer)].find(({ upTo }) => difference <= upTo);
  if (!band) throw new Error(`${difference} is not a drive difference`);
  return band[manoeuvreOf(target)];
}
