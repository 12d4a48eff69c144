import { Client, Events, GatewayIntentBits } from 'discord.js';

/** What discord.js wraps round a reply's text. */
const ENVELOPE = JSON.stringify({ type: 4, data: { content: '', tts: false, enforce_nonce: false } }).length;

const { DISCORD_API_URL: api, DISCORD_TOKEN: token, REPLY_BYTES: bytes } = process.env;
if (!api) throw new Error('the bare bot is for the fake Discord only');
const content = 'x'.repeat(Number(bytes) - ENVELOPE);

await new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } })
  .on(Events.InteractionCreate, (interaction) => interaction.isRepliable() && interaction.reply({ content }))
  .once(Events.ClientReady, () => console.log(JSON.stringify({ msg: 'ready' })))
  .login(token);
