/** Every way that `count` dice can fall. */
export function everyRoll(count, sides = 6) {
  if (count === 0) return [[]];
  return everyRoll(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [...rest, face + 1]));
}

/** A chance as a reply shows it. */
export function shown(chance) {
  return `${Math.round(chance * 10_000) / 100}%`;
}
