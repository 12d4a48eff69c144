import { action } from '../../src/dispatch/action.js';
import { text } from '../../src/dispatch/options.js';
import { sum } from '../../src/rules/dice/dice.js';
import { draftOf, type Unit } from '../../src/rules/warpwar/battle/seal.js';
import { type TypedOrder, typedOf } from '../../src/rules/warpwar/battle/typed-orders.js';
import { unitsNamed } from '../../src/rules/warpwar/battle/typed-units.js';
import { type BattleView, enemiesOf } from '../../src/rules/warpwar/battle/view.js';
import { formatDesign } from '../../src/rules/warpwar/design.js';
import type { CampaignShip } from '../../src/rules/warpwar/ship.js';
import { battlePressed, loadOrderContext } from './battle.js';
import { ROUND_OPTIONS, SHOTS_LENGTH } from './battle-options.js';
import { roundOf } from './battle-reply.js';

/** Discord's limit. */
const MOST_INPUTS = 5;

type Labels = { [Part in keyof TypedOrder]?: string | false };

/** The parts of an order that a ship can use, the most used first. Each label fits Discord's 45 characters. */
function labelsFor(battle: BattleView, { now, number, warp }: CampaignShip): Labels {
  const [enemy, another] = enemiesOf(battle);
  const at = another ? ` at ${enemy?.tag}` : '';
  const [beams, salvo] = [sum(now.beams), Math.min(now.tubes, now.missiles)];
  const cargo = battle.own.filter(({ ship }) => !ship.warp);
  const flying = battle.ownFighters.some(({ status }) => status === 'fighting');
  return {
    tactic: `Tactic: attack, dodge${warp ? ', retreat' : ''} or diplomacy`,
    drive: `Drive, up to ${now.pd}`,
    beam: beams > 0 && (at ? `Beam and target, such as ${beams}${at}` : `Beam, up to ${beams}`),
    screen: now.screen > 0 && `Screen, up to ${now.screen}`,
    missiles: salvo > 0 && `Missile drives, such as ${salvo > 1 ? '3 4' : '3'}${at}`,
    drop: battle.atStar && cargo.some(({ ship }) => ship.aboard === number) && 'Systemship to drop',
    'pick-up': now.racks > 0 && cargo.some(({ status }) => status === 'fighting') && 'Systemship to pick up',
    launch: now.launchTubes > 0 && now.fighters > 0 && `Fighters to launch, of ${now.fighters}`,
    recover: now.launchTubes > 0 && flying && 'Fighters to recover',
    target: another && 'Target',
  };
}

function titleOf([unit]: Unit[]): string {
  return unit?.ship ? `${unit.ship.name}: ${formatDesign(unit.ship.now)}` : 'Your fighters';
}

export const battleForm = action({
  name: 'order battle form',
  description: 'Open the form for a ship’s round',
  options: { ...ROUND_OPTIONS, ship: text('The ship') },
  audience: 'private',
  async run(input, context) {
    const orderContext = await loadOrderContext(context);
    const battle = battlePressed(orderContext, input);
    const units = unitsNamed(orderContext.view, battle, input.ship);
    const [unit] = units;
    const order = draftOf(orderContext.view, battle).orders.find(({ tag }) => tag === unit?.tag);
    const written = unit && order ? typedOf(unit, order) : {};
    const drives =
      orderContext.view.rules.fighters === 'systemship' ? 'Two drives and a target: 3 4' : 'Drive and target: 3';
    const labels = unit?.ship ? labelsFor(battle, unit.ship) : { drive: `${drives} at ${enemiesOf(battle)[0]?.tag}` };
    const inputs = Object.entries(labels)
      .flatMap(([name, label]) => (label ? { name, label, value: written[name as keyof TypedOrder] ?? '' } : []))
      .slice(0, MOST_INPUTS)
      .map((field) => ({ ...field, required: false, long: false, maxLength: SHOTS_LENGTH }));
    // What the form has no room for stays as it was written.
    const kept = Object.entries(written).filter(([part]) => !inputs.some(({ name }) => name === part));
    const options = { ...Object.fromEntries(kept), ...roundOf(orderContext, battle), ship: input.ship };
    return {
      reply: {
        text: '**The form could not open in time.**\nPress the button again, or use `/order battle`.',
        form: { title: titleOf(units), action: 'order battle pressed', options, inputs },
      },
    };
  },
});
