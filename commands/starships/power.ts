import { action, type Command, type Context, command, type Outcome, RefusalWith } from '../../src/command/action.js';
import { type Input, integer, optional, ownShip, type Suggest, suggestFrom, text } from '../../src/command/options.js';
import { type Button, callWith, row } from '../../src/command/reply.js';
import { type Game, withShips } from '../../src/rules/core/game.js';
import { chartsAmong, MOST_POINTS, type PowerOrders } from '../../src/rules/starships/power-orders.js';
import { type Starship, starshipGame } from '../../src/rules/starships/starship.js';
import {
  BadPowerOption,
  formatArm,
  formatShields,
  parseArm,
  parseShields,
} from '../../src/rules/starships/typed-power.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { requireOrders } from '../../src/table/permissions.js';
import { privateOrderLine } from '../../src/wording/shared/ships.js';
import { dotted, lines, nameOf, plain } from '../../src/wording/shared/text.js';
import { ACES_POWER_RULES } from './power-aces.js';
import type { Choice, PowerRules } from './power-rules.js';
import { XON_POWER_RULES } from './power-xon.js';

function rulesAt(game: Game): PowerRules {
  return { aces: ACES_POWER_RULES, xon: XON_POWER_RULES }[starshipGame(game)];
}

/** It offers only what the ship's card shows. */
const suggestArm: Suggest = (typed, { game, ownShip }) => {
  const ship = ownShip();
  const charts = ship?.kind === 'starship' ? chartsAmong(mountsOf(game, ship)) : [];
  const energies = charts.flatMap(({ name, energy }) =>
    'least' in energy ? [`all, ${name}=${energy.least}`, `all, ${name}=${energy.most}`] : [],
  );
  return suggestFrom(typed, ['all', 'none', ...charts.map(({ name }) => name), ...energies]);
};

const options = {
  ship: ownShip('Your starship; by default your only one', { use: 'act', kind: 'starship' }),
  arm: optional(text('The weapons to arm: all, none or names, such as emitter=3, missile', 200, suggestArm)),
  shields: optional(text('Shield points: one figure for every side, or six, such as 0+8+0+0+0+0')),
  move: optional(integer('Movement points for the turn (XON)', 0, MOST_POINTS)),
};

/** Only the parts that were typed are present, even where one is handed back to the usual split. */
function typedOrders({ ship, arm, shields, move }: Input<typeof options>, { game, again }: Context): PowerOrders {
  try {
    return {
      ...(arm !== undefined && { arm: parseArm(arm, ship.name, chartsAmong(mountsOf(game, ship))) }),
      ...(shields !== undefined && { shields: parseShields(shields) }),
      ...(move !== undefined && { move }),
    };
  } catch (error) {
    if (!(error instanceof BadPowerOption)) throw error;
    const { option, nearest } = error;
    const label = `${option === 'arm' ? 'Arm' : 'Shields'} ${nearest}`;
    throw new RefusalWith(error, [{ ...again(label, { [option]: nearest }), style: 'primary' }]);
  }
}

function ordersText({ arm, shields, move }: PowerOrders): string {
  return dotted(
    arm && `arm ${formatArm(arm)}`,
    shields && `shields ${formatShields(shields)}`,
    move !== undefined && `move ${move}`,
  );
}

function buttonFor(ship: Starship, { label, orders: { arm, shields, move } }: Choice): Button {
  const values = { ship: ship.id, arm: arm && formatArm(arm), shields: shields && formatShields(shields), move };
  return { label, ...callWith('power choose', values) };
}

/** `ahead` shows the next turn's split, in place of this turn's. */
function splitReply(game: Game, ship: Starship, ahead: boolean): Outcome['reply'] {
  const rules = rulesAt(game);
  const orders = rules.ordersOf(ship);
  const { summary, detail } = ahead ? rules.forecast(game, ship, orders) : rules.present(game, ship);
  const standing = ordersText(orders);
  const changes = (choice: Choice): boolean => ordersText(choice.orders) !== standing;
  return {
    text: lines(
      `**${nameOf(ship)}${ahead ? ', from next turn' : ''}: ${summary}**`,
      detail,
      standing && `Standing orders: ${plain(standing)}`,
      rules.isSet(game, ship) &&
        `This turn’s power is already set, so ${ahead ? 'this' : 'a'} change is for next turn.`,
    ),
    buttons: rules
      .choices(game, ship)
      .flatMap((each) => row(...each.filter(changes).map((choice) => buttonFor(ship, choice)))),
  };
}

function giveOrders(game: Game, ship: Starship, orders: PowerOrders, typed: PowerOrders): Outcome {
  const rules = rulesAt(game);
  const fault = rules.fault(game, ship, orders, typed);
  if (fault) {
    const buttons = fault.nearest.map((choice) => buttonFor(ship, choice));
    throw new RefusalWith(
      fault.refusal,
      buttons.map((button, index) => (index === 0 ? { ...button, style: 'primary' } : button)),
    );
  }
  const after = rules.withOrders(game, ship, orders);
  if (ordersText(rules.ordersOf(after)) === ordersText(rules.ordersOf(ship)))
    return { reply: splitReply(game, ship, false) };
  const changed = withShips(game, after);
  return {
    reply: splitReply(changed, after, rules.isSet(game, ship)),
    change: { game: changed, line: privateOrderLine(ship) },
  };
}

const power = action({
  name: 'power',
  description: "See or change, in private, how a starship's power is shared out",
  options,
  audience: 'private',
  secretOptions: true,
  examples: ['/power ship:Kestrel', '/power ship:Kestrel arm:none', '/power ship:Kestrel shields:2+0+0+0+0+0'],
  notes:
    'It is optional: a ship with no orders gets a sensible split. Orders stand from turn to turn, and an option that you leave out keeps its order. After the turn’s first move or shot, a change is for the next turn.',
  run(input, context) {
    const [{ ship }, { game, player }] = [input, context];
    requireOrders(game, player, ship);
    const typed = typedOrders(input, context);
    return giveOrders(game, ship, { ...rulesAt(game).ordersOf(ship), ...typed }, typed);
  },
});

const choose = action({
  name: 'power choose',
  description: "Replace all of a starship's power orders",
  options,
  audience: 'update',
  secretOptions: true,
  run(input, context) {
    const [{ ship }, { game, player }] = [input, context];
    requireOrders(game, player, ship);
    const orders = typedOrders(input, context);
    const standing = rulesAt(game).ordersOf(ship);
    const kept = ordersText({ shields: orders.shields }) === ordersText({ shields: standing.shields });
    return giveOrders(game, ship, orders, kept ? { ...orders, shields: undefined } : orders);
  },
});

export const powerCommands: Command[] = [command(power, [choose])];
