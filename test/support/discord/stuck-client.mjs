import { Client } from 'discord.js';

// Loaded before the bot, this makes closing its client finish without ever saying so.
const { destroy } = Client.prototype;
Client.prototype.destroy = function () {
  return destroy.call(this).then(() => new Promise(() => {}));
};
