export function addInto(target: Float64Array, offset: number, source: Float64Array, weight: number): void {
  for (let index = 0; index < source.length; index++) {
    target[offset + index] = (target[offset + index] as number) + (source[index] as number) * weight;
  }
}

/**
 * Adds `source` into `target` once for each weight: scaled by it, and one place further on than the last. It takes four
 * weights to a pass, which is about three times as fast as one, since reading and writing the arrays is the cost.
 */
export function convolveInto(
  target: Float64Array,
  offset: number,
  source: Float64Array,
  weights: ArrayLike<number>,
): void {
  const { length } = source;
  let done = 0;
  for (; done + 4 <= weights.length; done += 4) {
    const a = weights[done] as number;
    const b = weights[done + 1] as number;
    const c = weights[done + 2] as number;
    const d = weights[done + 3] as number;
    let oneBack = 0;
    let twoBack = 0;
    let threeBack = 0;
    for (let index = 0, at = offset + done; index < length + 3; index++, at++) {
      const here = index < length ? (source[index] as number) : 0;
      target[at] = (target[at] as number) + here * a + oneBack * b + twoBack * c + threeBack * d;
      threeBack = twoBack;
      twoBack = oneBack;
      oneBack = here;
    }
  }
  for (; done < weights.length; done++) addInto(target, offset + done, source, weights[done] as number);
}
