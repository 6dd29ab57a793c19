/** A row of the closing table. */
export interface Comparison {
  job: string;
  against: string;
  /** How many times as fast, for each set that was measured. */
  ratios: number[];
}

export interface Measured {
  details: string;
  comparison?: Comparison;
}

/** `folder` is for its temporary files. */
export type Part = (folder: string) => Measured | Promise<Measured>;

const SHARE = Number(process.env.LACUNA_BENCH_SHARE ?? 1);

/** A count of rows, which a trial run of the benchmark itself makes smaller. */
export const scaled = (count: number): number => Math.ceil(count * SHARE);
