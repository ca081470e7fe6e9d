// A string that has been a key before makes a property much faster than a new slice of the text does.
const SLOTS = 2 ** 13;
const LONGEST = 64;
const NAMES: (string | undefined)[] = new Array(SLOTS).fill(undefined);
const SPELLINGS = new Uint16Array(SLOTS * LONGEST);

/** Keys that share a slot take turns in it. */
function slotOf(chars: Uint16Array, start: number, length: number): number {
  let hash = length;
  for (let index = 0; index < length; index += 2) hash = Math.imul(hash ^ (chars[start + index] as number), 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

export function knownKey(chars: Uint16Array, start: number, end: number): string | undefined {
  const length = end - start;
  const slot = slotOf(chars, start, length);
  const name = NAMES[slot];
  if (name?.length !== length) return undefined;
  for (let index = 0; index < length; index++)
    if (SPELLINGS[slot * LONGEST + index] !== chars[start + index]) return undefined;
  return name;
}

/** `name` is written at `start`. */
export function learnKey(chars: Uint16Array, start: number, name: string): void {
  if (name.length > LONGEST) return;
  const slot = slotOf(chars, start, name.length);
  for (let index = 0; index < name.length; index++) SPELLINGS[slot * LONGEST + index] = chars[start + index] as number;
  // A slice would keep its whole file alive.
  NAMES[slot] = Object.keys({ __proto__: null, [name]: true })[0];
}
