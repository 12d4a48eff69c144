import { action, type Outcome } from '../../src/command/action.js';
import { choice } from '../../src/command/options.js';
import type { Button, Select } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import {
  driftsOpen,
  edgesOpenTo,
  fightersOf,
  pickDrift,
  pickEdge,
  tableDogfight,
} from '../../src/rules/fighters/deployment.js';
import { fighterSides } from '../../src/rules/fighters/dogfight.js';
import { type DogfightRole, type Fighter, ROLES } from '../../src/rules/fighters/state.js';
import { COMPASS } from '../../src/rules/fighters/terrain.js';
import { EDGES } from '../../src/rules/map/open-state.js';
import { type Player, speaksFor } from '../../src/table/permissions.js';
import { deploymentText, movingPrompt } from '../../src/wording/fighters/dogfight.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { capitalised, lines } from '../../src/wording/shared/text.js';
import { cardButtons } from './buttons.js';

export function requireSide(player: Player, fighters: Fighter[], role: DogfightRole, what: string): void {
  if (fighters.length === 0 || speaksFor(player, ...fighters)) return;
  throw new Refusal(`The ${role} picks ${what}.`, 'Leave it to a player of that side, or a GM.');
}

/** The choices of the set-up that are still open. */
export function deploymentSelects(game: Game): Select[] {
  const choices = (values: readonly string[]): Select['choices'] =>
    values.map((value) => ({ label: capitalised(value), value }));
  const edges = ROLES.map((role) => ({
    placeholder: `${capitalised(role)}: pick an edge`,
    choices: choices(edgesOpenTo(game, role)),
    action: 'fighter edge',
    options: { role },
    option: 'edge',
  }));
  const drift = {
    placeholder: 'Interceptor: pick the drift',
    choices: choices(driftsOpen(game)),
    action: 'fighter drift',
    options: {},
    option: 'towards',
  };
  return [...edges, drift].filter((each) => each.choices.length > 0).map((each) => ({ ...each, thisGame: true }));
}

export function deploymentButtons(game: Game): Button[] {
  const label = edgesOpenTo(game, 'interceptor').length > 0 ? 'Edges and drift…' : 'Pick the drift…';
  return driftsOpen(game).length > 0 ? [{ label, action: 'fighter deployment', options: {}, thisGame: true }] : [];
}

/** What a new map offers: the set-up, or with a dogfight its open choices and the fighters to move. */
export function dogfightControls(game: Game): { selects?: Select[]; buttons: Button[] } {
  if (tableDogfight(game)) return { selects: deploymentSelects(game), buttons: cardButtons(game) };
  const possible = game.openTable?.game === 'fighters' && fighterSides(game).length > 1;
  return {
    buttons: possible ? [{ label: 'Set up a dogfight', action: 'fighter setup', options: {}, once: true }] : [],
  };
}

function deploymentReply(game: Game, lead: string): Outcome['reply'] {
  return {
    text: lines(`**${lead}**`, deploymentText(game), movingPrompt(game)),
    picture: mapPicture(game),
    ...dogfightControls(game),
  };
}

export const showDeployment = action({
  name: 'fighter deployment',
  description: 'Offer the edges and the drift of a dogfight on a map',
  options: {},
  audience: 'private',
  run(_, { game }) {
    const selects = deploymentSelects(game);
    if (selects.length === 0)
      throw new Refusal('There is no edge or drift left to pick.', '/turn show has what is to be done now.');
    return { reply: { text: lines('**Edges and drift**', deploymentText(game)), selects } };
  },
});

export const chooseEdge = action({
  name: 'fighter edge',
  description: 'Pick the edge that a side enters by',
  options: { role: choice('The side', ROLES), edge: choice('Its edge', EDGES) },
  run({ role, edge }, { game: before, player }) {
    const game = pickEdge(before, role, edge);
    requireSide(player, fightersOf(before, role), role, 'its own edge');
    const line = `The ${role} takes the ${edge} edge`;
    return { reply: deploymentReply(game, line), change: { game, line: `${line}.` } };
  },
});

export const chooseDrift = action({
  name: 'fighter drift',
  description: 'Pick the way that terrain drifts',
  options: { towards: choice('A compass point, north being up', COMPASS) },
  run({ towards }, { game: before, player, anyway }) {
    const game = pickDrift(before, towards, anyway);
    requireSide(player, fightersOf(before, 'interceptor'), 'interceptor', 'the drift');
    const line = `The drift is to the ${towards}`;
    return { reply: deploymentReply(game, line), change: { game, line: `${line}.` } };
  },
});
