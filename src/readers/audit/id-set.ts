/** Remembers texts by 64 bits of hash. A million ids take 16 MB, where a `Set` would take 80. */
export class IdSet {
  private slots = new Uint32Array(2048);
  private size = 0;

  /** Returns whether it is new. The same text under another `salt` is another id. */
  add(text: string, salt: number): boolean {
    let [high, low] = [0x811c9dc5 ^ salt, Math.imul(salt + 1, 0x9e3779b1)];
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      high = Math.imul(high ^ unit, 0x85ebca6b);
      low = Math.imul(low + unit, 0xc2b2ae35);
      high ^= high >>> 15;
      low ^= low >>> 13;
    }
    if (4 * this.size >= this.slots.length) this.grow();
    // Zero marks an empty slot.
    return this.insert(high >>> 0, low >>> 0 || 1);
  }

  private insert(high: number, low: number): boolean {
    const { slots } = this;
    for (let at = (high % (slots.length / 2)) * 2; ; at = (at + 2) % slots.length) {
      if (slots[at] === high && slots[at + 1] === low) return false;
      if (slots[at + 1] !== 0) continue;
      [slots[at], slots[at + 1]] = [high, low];
      this.size++;
      return true;
    }
  }

  private grow(): void {
    const old = this.slots;
    [this.slots, this.size] = [new Uint32Array(2 * old.length), 0];
    for (let at = 0; at < old.length; at += 2) if (old[at + 1]) this.insert(old[at] ?? 0, old[at + 1] ?? 0);
  }
}
