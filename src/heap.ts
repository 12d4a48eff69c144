import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets the heap grow to four times what is live before it collects. Nearly all that an action makes is
 * garbage once it is answered, so collecting sooner costs little. V8 reads this flag afresh at each collection.
 */
export function restrainHeap(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
