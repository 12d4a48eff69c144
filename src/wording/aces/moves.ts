import type { EngineAction } from '../../rules/aces/engines.js';
import type { AcesMoveEvent } from '../../rules/aces/moves.js';
import type { Starship } from '../../rules/starships/starship.js';
import { type ByType, nameOf } from '../shared/text.js';
import { directedSpeed, gearName, speedText } from './speed.js';

export const ENGINE_VERBS: Record<EngineAction, { order: string; done: string }> = {
  'shut-down': { order: 'Shut down', done: 'shuts down' },
  restart: { order: 'Restart', done: 'restarts' },
  drop: { order: 'Drop', done: 'drops' },
};

export function engineOutcome(ship: Starship, action: EngineAction, place: string): string {
  return `${nameOf(ship)} ${ENGINE_VERBS[action].done} its ${place} engine`;
}

export function linkOutcome({ holder, held, link, existed }: Omit<AcesMoveEvent & { type: 'linked' }, 'type'>): string {
  return existed
    ? `${nameOf(held)} ${link.willing ? 'cooperates' : 'no longer cooperates'} with ${nameOf(holder)}`
    : `${nameOf(holder)} links to ${nameOf(held)}`;
}

export const ACES_MOVE_LINES: ByType<AcesMoveEvent> = {
  'speed-set': ({ costed: { ship, cost } }) =>
    `${nameOf(ship)} sets speed ${speedText(ship)}${cost.gear ? `: transwarp, ${gearName(cost.gear)}` : ''}.`,
  'emergency-stop': ({ ship, from }) => `${nameOf(ship)} makes an emergency stop from speed ${directedSpeed(from)}.`,
  'engine-worked': ({ ship, engine, action }) => `${engineOutcome(ship, action, engine.place)}.`,
  linked: (event) => `${linkOutcome(event)}.`,
};
