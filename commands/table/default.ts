import { action } from '../../src/dispatch/action.js';
import { flag, optional } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { formatSetting, SETTING_NAMES } from '../../src/rules/settings.js';
import { requireGm } from '../../src/table/permissions.js';
import { lines, mention } from '../../src/wording/text.js';

export const makeDefault = action({
  name: 'table default',
  description: "Make this table's GMs, game and settings the start for new tables in this server",
  options: { clear: optional(flag("Forget the server's defaults instead")) },
  examples: ['/table default'],
  notes:
    'Tables that are already in use keep their own. Once a server has defaults, changing them takes one of their GMs, or Manage Channels.',
  async run({ clear }, { game: { ruleSet, settings }, gms, player, serverReader }) {
    requireGm(player, "set the server's defaults");
    const server = await serverReader.server();
    if (server.defaults && !serverReader.isDefaultGm(server)) {
      throw new Refusal(
        'This server has defaults already, and you are not one of their GMs.',
        'Ask one of them, or a member with Manage Channels.',
      );
    }
    const defaults = { gms: [...gms], ruleSet, settings, vouched: serverReader.mayManageFleets(server) };
    const changed = SETTING_NAMES.filter((name) => name in settings).map(
      (name) => `${name} = ${formatSetting(settings, name)}`,
    );
    const outcome = clear
      ? 'New tables in this server start with no defaults'
      : 'New tables in this server start like this one';
    const details = [
      `GMs: ${gms.map(mention).join(', ') || 'whoever adds the first ship'}`,
      `Game: ${ruleSet}`,
      `Settings: ${changed.join(', ') || 'none changed'}`,
    ];
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          ...(clear ? [] : details.map((detail) => `- ${detail}`)),
          'Tables that are already in use keep their own.',
        ),
      },
      change: {
        line: `${outcome}.`,
        server: { server: { ...server, defaults: clear ? undefined : defaults } },
      },
    };
  },
});
