import type { GameUi } from '../../src/command/game-ui.js';
import type { Button } from '../../src/command/reply.js';
import { moversOn } from '../../src/rules/aces/impulses.js';
import { aces } from '../../src/rules/aces/index.js';
import { presentSpeed } from '../../src/rules/aces/motion.js';
import { isSealed } from '../../src/rules/aces/settings.js';
import { type ClockStep, IMPULSES, impulseAt, isLastImpulse } from '../../src/rules/core/clock.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import type { Stride } from '../../src/rules/core/turn.js';
import { ACES_SHIP_WORDING } from '../../src/wording/aces/card.js';
import { ACES_FIRE_LINES } from '../../src/wording/aces/fire.js';
import { ACES_GUIDE } from '../../src/wording/aces/guide.js';
import { ACES_MOVE_LINES } from '../../src/wording/aces/moves.js';
import { ACES_PANEL } from '../../src/wording/aces/panel.js';
import { ACES_STOP_LINES } from '../../src/wording/aces/stops.js';
import { ACES_DUE_LINES, ACES_EVENT_LINES, acesPrompt, summariseAces } from '../../src/wording/aces/turn.js';
import { about } from '../shared/buttons.js';
import { fireButton } from '../weapons/fire-button.js';
import { breakdown } from './breakdown.js';
import { linkButtons } from './links.js';
import { speed } from './speed.js';
import { transwarp } from './transwarp.js';

function clockButtons(game: Game, step: ClockStep, inPlace: boolean): Button[] {
  const button = (label: string, stride?: Stride): Button => ({
    label,
    action: inPlace ? 'turn impulse' : 'turn step',
    options: { now: `${game.clock.now}`, step: 'impulse', stride },
    thisGame: true,
  });
  if (isLastImpulse(game.clock.now)) return [{ ...button('End turn', 'one'), style: 'primary' }];
  // Under sealed orders, the buttons must not tell of moves to come.
  const sealed = isSealed(game);
  const moving = sealed
    ? shipsOf(game, 'starship').some((ship) => !ship.stats.destroyed && presentSpeed(game, ship) !== 0)
    : moversOn(game, IMPULSES).length > 0;
  if (step !== 'impulse') return step === 'turn' && moving && game.ruleSet !== 'xon' ? [button('Call impulses')] : [];
  const lull = moving && (sealed || moversOn(game, impulseAt(game.clock.now) + 1).length === 0);
  return [
    { ...button('Next impulse', 'one'), style: 'primary' },
    ...(lull ? [button('Next move', 'move')] : []),
    button('Skip to next event', 'event'),
  ];
}

export default {
  rules: aces,
  title: 'ACES',
  guide: ACES_GUIDE,
  commands: [speed, transwarp, breakdown],
  effect: 'Cards show ACES stats, a new ship is a cruiser, and starships take damage on the ACES chart.',
  ships: ACES_SHIP_WORDING,
  dueLines: ACES_DUE_LINES,
  eventLines: { ...ACES_EVENT_LINES, ...ACES_FIRE_LINES, ...ACES_MOVE_LINES, ...ACES_STOP_LINES },
  countdowns: ['lockout'],
  summarise: summariseAces,
  prompt: acesPrompt,
  exportNote: (game) =>
    isSealed(game)
      ? 'Sealed speed orders are left out, with their gears and plots: each starship has only its present speed.'
      : game.sealed.length > 0 && 'Sealed speed orders are left out.',
  eventButtons: (event) => (event.type === 'target-in-range' ? [fireButton(event.ship, event.target)] : []),
  dueButtons({ clock, scenario }, due) {
    if (due.type === 'link') return about(due.pair.held.name, linkButtons(due.pair.link));
    const reveal = { label: 'Reveal orders', action: 'speed reveal', options: { now: `${clock.now}` }, thisGame: true };
    return due.type === 'sealed' && !scenario ? [reveal] : [];
  },
  clockButtons,
  panel: ACES_PANEL,
} satisfies GameUi;
