// Legal but aimless orders for a WarpWar battle, worked out from the rules without the product's checks.

const pick = (dice, choices) => choices[dice.roll(choices.length) - 1];
const upTo = (dice, most) => dice.roll(most + 1) - 1;
const oneIn = (dice, chances) => dice.roll(chances) === 1;
const fighting = ({ status }) => status === 'fighting';

/** `left` is what the side's carriers have not yet claimed. */
function rackOrder({ own, atStar }, ship, left, dice) {
  const cargo = own.filter((each) => each.status === 'carried' && each.ship.aboard === ship.number);
  if (atStar && cargo.length > 0 && oneIn(dice, 2)) return { unload: pick(dice, cargo).ship.number };
  if (ship.now.racks <= cargo.length || left.systemships.length === 0 || !oneIn(dice, 4)) return undefined;
  const load = left.systemships.pop();
  left.loaded.add(load);
  return { load };
}

function fighterMoves({ now, built }, tubes, left, dice) {
  const launch = upTo(dice, Math.min(now.fighters, tubes * 2));
  const room = built.fighters - now.fighters + launch;
  const recover = oneIn(dice, 3) ? upTo(dice, Math.min(tubes * 2 - launch, room, left.flying)) : 0;
  left.flying -= recover;
  return launch + recover > 0 ? { launch, recover } : undefined;
}

function beamShots({ now }, power, foes, rules, dice) {
  const fighters = foes.filter(({ kind }) => kind === 'fighter');
  let spare = power;
  return now.beams.flatMap((rating, beam) => {
    const given = Math.min(spare, Math.max(upTo(dice, rating), upTo(dice, rating)));
    spare -= given;
    if (given > 1 && rules.fighters === 'systemship' && fighters.length > 0 && oneIn(dice, 2)) {
      return [1, given - 1].map((share) => ({ beam, power: share, target: pick(dice, fighters).tag }));
    }
    return given > 0 ? [{ beam, power: given, target: pick(dice, foes).tag }] : [];
  });
}

function shipOrder(view, rules, { tag, ship }, foes, left, dice) {
  const { now, warp } = ship;
  const order = { tag, tactic: 'dodge', drive: 0, screen: 0, beams: [], missiles: [] };
  const screenOf = (power) => upTo(dice, Math.min(now.screen, power));
  if (left.loaded.has(ship.number) || foes.length === 0) return { ...order, screen: screenOf(now.pd) };
  if (ship.owner !== 'defence' && oneIn(dice, 12)) return { ...order, tactic: 'diplomacy', screen: screenOf(now.pd) };

  const racks = rackOrder(view, ship, left, dice);
  const unpowered = rules.fighters === 'systemship' && fighterMoves(ship, now.launchTubes, left, dice);
  if (racks || unpowered) {
    const tactic = warp && oneIn(dice, 5) ? 'retreat' : 'dodge';
    return { ...order, ...racks, ...unpowered, tactic, beams: beamShots(ship, now.pd, foes, rules, dice) };
  }

  const tactic = warp && oneIn(dice, 10) ? 'retreat' : pick(dice, ['attack', 'attack', 'dodge']);
  const moves = rules.fighters === 'tubes' && fighterMoves(ship, Math.min(now.launchTubes, now.pd), left, dice);
  const power = now.pd - (moves ? Math.ceil((moves.launch + moves.recover) / 2) : 0);
  const volley = upTo(dice, Math.min(now.tubes, now.missiles, power));
  if (moves || volley > 0) {
    const missiles = Array.from({ length: volley }, () => ({ drive: dice.roll(5), target: pick(dice, foes).tag }));
    return { ...order, ...moves, tactic, missiles, drive: upTo(dice, power - volley) };
  }
  const beams = beamShots(ship, power, foes, rules, dice);
  const spare = beams.reduce((rest, shot) => rest - shot.power, power);
  const screen = screenOf(spare);
  return { ...order, tactic, beams, screen, drive: upTo(dice, spare - screen) };
}

function fighterOrder(rules, { tag }, foes, dice) {
  const drives = rules.fighters === 'systemship' ? [dice.roll(5), dice.roll(5)] : [dice.roll(5)];
  const target = foes.length > 0 && pick(dice, foes).tag;
  const missiles = target ? drives.map((drive) => ({ drive, target })) : [];
  return { tag, tactic: 'attack', drive: drives[0], screen: 0, beams: [], missiles };
}

/** An order for each of the side's fighting ships and fighters. */
export function randomOrders(view, rules, dice) {
  const foes = view.visibleUnits.filter((unit) => unit.hostile && fighting(unit));
  const ships = view.own.filter(fighting);
  const fighters = view.ownFighters.filter(fighting);
  const systemships = ships.filter(({ ship }) => !ship.warp);
  const left = { systemships: systemships.map(({ ship }) => ship.number), loaded: new Set(), flying: fighters.length };
  // Warpships go first, so that a systemship knows whether it is being picked up.
  const inTurn = [...ships.filter(({ ship }) => ship.warp), ...systemships];
  return [
    ...inTurn.map((combatant) => shipOrder(view, rules, combatant, foes, left, dice)),
    ...fighters.map((fighter) => fighterOrder(rules, fighter, foes, dice)),
  ];
}
