import type { LinkOffer } from '../table/links.js';
import type { Button } from './reply.js';
import { CONSOLE_PREFIX } from './request.js';

/** How a thread is told to reach its channel's table. Whoever is in a thread can see its channel. */
export function wordLinkOffer({ parent, may }: LinkOffer): { text: string; buttons: Button[] } {
  const options = { channel: parent.replace(CONSOLE_PREFIX, '') };
  return {
    text: `${may ? 'Run' : 'Ask a GM to run'} /table link to play on that table here.`,
    buttons: may ? [{ label: "Play on the channel's table", action: 'table link', options, style: 'primary' }] : [],
  };
}
