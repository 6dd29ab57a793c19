import { InputError } from '../../base/errors.js';

export interface ArpaEntry {
  words: string[];
  probability: number;
  backoff: number;
}

/** What ARPA files write for log10(0). */
const NEVER = -99;

const parseWeight = (field: string): number => (/^-inf(inity)?$/i.test(field) ? NEVER : Number(field));

/** Checks an ARPA file line by line, and gives out its n-grams. */
export class ArpaParser {
  /** How many n-grams of each order the header promises. */
  private readonly promised: number[] = [];
  private state: 'preamble' | 'body' | 'ended' = 'preamble';
  private order = 0;
  private found = 0;
  private lineNumber = 0;

  constructor(private readonly name: string) {}

  read(rawLine: string): ArpaEntry | undefined {
    this.lineNumber++;
    const line = rawLine.trim();
    if (this.state === 'preamble' && line === '\\data\\') this.state = 'body';
    else if (this.state !== 'body' || !line) return undefined;
    else if (line.startsWith('\\')) this.readHeading(line);
    else if (this.order === 0) this.readCount(line);
    // Only ASCII separates fields: a no-break space can be a word.
    else return this.readEntry(rawLine.split(/[ \t\r]+/).filter(Boolean));
    return undefined;
  }

  finish(): void {
    if (this.state === 'ended') return;
    throw new InputError(
      this.state === 'preamble'
        ? `${this.name} is not an ARPA language model: it has no \\data\\ line. Binary KenLM files cannot be read.`
        : `${this.name} is cut off: it has no \\end\\ line.`,
    );
  }

  private readCount(line: string): void {
    const match = /^ngram\s+(\d+)\s*=\s*(\d+)$/.exec(line);
    const order = this.promised.length + 1;
    if (Number(match?.[1]) !== order) this.fail(`expected "ngram ${order}=COUNT"`);
    this.promised.push(Number(match?.[2]));
  }

  private readHeading(line: string): void {
    if (this.promised.length === 0) this.fail('expected "ngram 1=COUNT"');
    const promised = this.promised[this.order - 1] ?? 0;
    if (this.found !== promised) {
      this.fail(`the header promises ${promised} ${this.order}-grams, but there are ${this.found}`);
    }
    const isLast = this.order === this.promised.length;
    const expected = isLast ? '\\end\\' : `\\${this.order + 1}-grams:`;
    if (line !== expected) this.fail(`expected "${expected}"`);
    if (isLast) this.state = 'ended';
    this.order++;
    this.found = 0;
  }

  private readEntry(fields: string[]): ArpaEntry {
    const { order } = this;
    const probability = parseWeight(fields[0]);
    const backoff = parseWeight(fields[order + 1] ?? '0');
    if (fields.length <= order || fields.length > order + 2 || !Number.isFinite(probability + backoff)) {
      this.fail(`expected a log probability, a ${order}-gram and perhaps a backoff weight`);
    }
    if (probability > 0) this.fail(`${fields[0]} is not a log probability, since it is above 0`);
    this.found++;
    return { words: fields.slice(1, order + 1), probability, backoff };
  }

  private fail(problem: string): never {
    throw new InputError(`${this.name}, line ${this.lineNumber}: ${problem}.`);
  }
}
