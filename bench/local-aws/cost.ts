import { CORE_MB } from '../../infra/options.js';
import type { Json } from './assembly.js';

/** US East list prices, in dollars. */
export const PRICE = {
  gbSecond: { x86_64: 0.0000166667, arm64: 0.0000133334 },
  lambdaRequest: 0.2 / 1e6,
  apiRequest: 1 / 1e6,
  tableWrite: 0.625 / 1e6,
  tableRead: 0.0625 / 1e6,
  transition: 0.025 / 1e3,
  objectWrite: 0.005 / 1e3,
  objectRead: 0.0004 / 1e3,
};

/** What Lambda charges for a function's CPU time, if it waits for nothing. */
export function computeCost({ MemorySize, Architectures }: Json, cpuMs: number): number {
  const seconds = (cpuMs / 1000) * Math.max(1, CORE_MB / MemorySize);
  return seconds * (MemorySize / 1024) * PRICE.gbSecond[Architectures[0] as keyof typeof PRICE.gbSecond];
}

export const perMillion = (dollars: number, count: number): string => `$${((dollars / count) * 1e6).toFixed(2)}`;
