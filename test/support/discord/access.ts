import { Refused } from './rejection.js';
import { PRIVATE_THREAD } from './world.js';

export const PERMISSIONS = {
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  attachFiles: 1n << 15n,
  manageThreads: 1n << 34n,
  sendInThreads: 1n << 38n,
};
const { viewChannel, sendMessages, attachFiles, manageThreads, sendInThreads } = PERMISSIONS;
/** What the invite link asks for. */
export const INVITED = viewChannel | sendMessages | attachFiles | sendInThreads;

/** Where the bot may post by itself. Commands and their replies work regardless. */
export class Access {
  /** The bot's permissions, by channel id, where they are not `INVITED`. */
  permissions = new Map();
  /** The ids of the private threads that the bot has been added to. */
  threads = new Set();
  /** The ids of the servers that have installed the commands, with no bot user. */
  commandsOnly = new Set();
  /** By user id: 50007 for a user who takes no DMs, or 40003 where the bot is opening them too fast. */
  refusedDms = new Map();

  permissionsIn({ id }) {
    return this.permissions.get(id) ?? INVITED;
  }

  requireCanOpenDm(user) {
    if (this.refusedDms.get(user) === 40003) throw new Refused(400, 40003, 'You are opening direct messages too fast');
  }

  requireCanPost(channel, files) {
    if (this.refusedDms.has(channel.recipient)) throw new Refused(403, 50007, 'Cannot send messages to this user');
    if (!channel.guild_id) return;
    const has = (wanted) => (this.permissionsIn(channel) & wanted) === wanted;
    const shutOut = channel.type === PRIVATE_THREAD && !this.threads.has(channel.id) && !has(manageThreads);
    if (this.commandsOnly.has(channel.guild_id) || shutOut || !has(viewChannel))
      throw new Refused(403, 50001, 'Missing Access');
    if (!has(channel.type === 0 ? sendMessages : sendInThreads) || (files.length > 0 && !has(attachFiles)))
      throw new Refused(403, 50013, 'Missing Permissions');
  }
}
