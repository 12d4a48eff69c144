import { releaseButton } from '../../tractor/links.js';
import { about, type DueButtons } from './about.js';

export const acesButtons: DueButtons = ({ clock }, due) => {
  if (due.type === 'link') return about(due.tie.held.name, [releaseButton(due.tie.link)]);
  return due.type === 'sealed'
    ? [{ label: 'Reveal orders', action: 'speed reveal', options: { now: `${clock.now}` }, thisGame: true }]
    : [];
};
