import { Client, Events, GatewayIntentBits, type InteractionReplyOptions } from 'discord.js';

/** What discord.js wraps round a reply's text. */
const ENVELOPE = JSON.stringify({ type: 4, data: { content: '', tts: false, enforce_nonce: false } }).length;

const { DISCORD_API_URL: api, DISCORD_TOKEN: token, REPLY_BYTES: bytes, PICTURE_BYTES: pictureBytes } = process.env;
if (!api) throw new Error('the bare bot is for the fake Discord only');
const content = 'x'.repeat(Number(bytes) - ENVELOPE);
const picture = pictureBytes && [{ name: 'map.png', attachment: Buffer.alloc(Number(pictureBytes)) }];
let replies = 0;

/** Given a picture's size, every other reply has one. */
function nextReply(): InteractionReplyOptions {
  return picture && replies++ % 2 === 0 ? { content, files: picture } : { content };
}

await new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } })
  .on(Events.InteractionCreate, (interaction) => interaction.isRepliable() && interaction.reply(nextReply()))
  .once(Events.ClientReady, () => console.log(JSON.stringify({ msg: 'ready' })))
  .login(token);
