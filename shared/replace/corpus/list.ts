/** A growing list of unsigned integers, outside the JavaScript heap. */
export class List {
  length = 0;
  private values = new Uint32Array(256);

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Uint32Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  /** Not a copy. */
  view(): Uint32Array {
    return this.values.subarray(0, this.length);
  }
}
