import type { Button } from '../../src/dispatch/reply.js';

export const JOIN: Button = { label: 'Join', action: 'campaign join', options: {}, style: 'primary' };
export const START: Button = { label: 'Start', action: 'campaign start', options: {} };
export const MY_ORDERS: Button = { label: 'My orders', action: 'order list', options: {} };
export const MY_BATTLES: Button = { label: 'My battles', action: 'order battle', options: {}, style: 'primary' };
export const MAP: Button = { label: 'Map', action: 'campaign map', options: {} };
export const RESUME: Button = { label: 'Resume', action: 'campaign pause', options: { resume: 'yes' } };

export function myReport(turn: number): Button {
  return { label: 'My report', action: 'campaign report', options: { turn: `${turn}` }, style: 'primary' };
}

export function readyButton(turn: number, ready = true): Button {
  const options = { turn: `${turn}`, ...(!ready && { ready: 'no' }) };
  return { label: ready ? 'Ready' : 'Not ready', action: 'campaign ready', options };
}
