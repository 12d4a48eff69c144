import type { Button } from '../../src/command/reply.js';

/** For a public message: whoever presses it gets a panel of their own. */
export const OPEN_PANEL: Button = { label: 'Open my panel', action: 'play panel', options: {} };
