import { LIMITS } from './limits.js';

export const TOO_DEEP = `has a field that is nested deeper than the limit of ${LIMITS.fieldDepth}`;

/** `JSON.parse` reads any depth, but what writes a value or passes it to a thread runs out of stack. */
export function isTooDeep(value: unknown, room: number = LIMITS.fieldDepth): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((part) => isTooDeep(part, room - 1));
}
