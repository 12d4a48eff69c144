import type { Button } from '../../src/command/reply.js';
import type { Ship } from '../../src/rules/core/ship.js';
import type { Direction } from '../../src/table/undo.js';

export function showButton({ id, name }: Ship): Button {
  return { label: `Show ${name}`, action: 'ship show', options: { ship: id } };
}

/** Edit, and Claim for a ship with no owner. */
export function editButtons({ id, owner }: Ship): Button[] {
  const edit = { label: 'Edit', action: 'ship edit', options: { ship: id } };
  return owner ? [edit] : [edit, { label: 'Claim', action: 'ship claim', options: { ship: id } }];
}

export const LABELS = { undo: 'Undo', redo: 'Redo' };

/** It carries the step that it is for, so a second press cannot take another. */
export function historyButton(direction: Direction, revision: number, label = LABELS[direction]): Button {
  return { label, action: `${direction} step`, options: { entry: `${revision}` } };
}

/** Several items may share one message, so each button says what it is about. */
export function about(name: string, buttons: Button[]): Button[] {
  return buttons.map((button) => ({ ...button, label: `${button.label}: ${name}` }));
}
