/** Dice that show the given faces in order, and fail a test that draws too many or an impossible one. */
export function forced(...faces) {
  return {
    unused: faces,
    roll(sides) {
      const face = faces.shift();
      if (!(face >= 1 && face <= sides)) throw new Error(`a d${sides} was rolled, and the next forced face is ${face}`);
      return face;
    },
  };
}

/** A repeatable generator (splitmix32) that has nothing in common with the product's own stream. */
export function seeded(seed) {
  let state = seed;
  return {
    roll(sides) {
      state = (state + 0x9e3779b9) | 0;
      let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * sides) + 1;
    },
  };
}
