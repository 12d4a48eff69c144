import type { Button } from '../../src/dispatch/reply.js';
import type { Ship } from '../../src/rules/ships/ship.js';

export function showButton({ id, name }: Ship): Button {
  return { label: `Show ${name}`, action: 'ship show', options: { ship: id } };
}

/** Edit, and Claim for a ship with no owner. */
export function editButtons({ id, owner }: Ship): Button[] {
  const edit = { label: 'Edit', action: 'ship edit', options: { ship: id } };
  return owner ? [edit] : [edit, { label: 'Claim', action: 'ship claim', options: { ship: id } }];
}
