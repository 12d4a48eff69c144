import { Catalog } from '../src/command/catalog.js';
import type { GameUi } from '../src/command/game-ui.js';
import type { GameRules } from '../src/rules/core/game-rules.js';
import { GAMES } from '../src/rules/games.js';
import { fair } from './dice/fair.js';
import { odds } from './dice/odds.js';
import { roll } from './dice/roll.js';
import { mapCommands } from './map/index.js';
import { play } from './play/index.js';
import { channelNotices } from './play/panel-channel.js';
import { fleet } from './shared/fleet/index.js';
import { help } from './shared/help.js';
import { log } from './shared/log.js';
import { ship } from './shared/ship/index.js';
import { table } from './shared/table/index.js';
import { turn } from './shared/turn/index.js';
import { redo, undo } from './shared/undo.js';
import { move } from './starships/move.js';
import { powerCommands } from './starships/power.js';
import { fireCommands } from './weapons/fire.js';
import { weaponCommands } from './weapons/weapon.js';
import { warp } from './xon/warp.js';

/** A game has one name in every layer, so the list of rules is the only list. */
async function loadGame({ name }: GameRules): Promise<GameUi> {
  const path = `./${name}/index.js`;
  return (await import(path)).default;
}

const games = await Promise.all(GAMES.map(loadGame));

/** In the order that `/help` lists them. */
export const CATALOG = new Catalog(
  [
    play,
    ship,
    ...mapCommands,
    move,
    ...fireCommands,
    ...powerCommands,
    ...weaponCommands,
    ...games.flatMap(({ commands }) => commands),
    warp,
    roll,
    odds,
    fair,
    turn,
    undo,
    redo,
    log,
    fleet,
    table,
    help,
  ],
  games,
  channelNotices,
);
