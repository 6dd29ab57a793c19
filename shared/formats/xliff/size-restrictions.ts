// The limits of XLIFF 2's size and length restriction module.
import { codePoints, type Measure, utf8Bytes } from '../length-limit.js';
import { childOf, type Element } from '../xml/element.js';
import type { LengthLimit } from './segments.js';

const STORAGE_PROFILES: Record<string, Measure | undefined> = {
  'xliff:utf16': (text) => 2 * text.length,
  'xliff:utf32': (text) => 4 * codePoints(text),
};

function storageMeasure(element: Element | undefined): Measure {
  if (!element) return utf8Bytes;
  const profile = childOf(element, 'profiles')?.attributes.storageProfile;
  return profile ? (STORAGE_PROFILES[profile] ?? utf8Bytes) : storageMeasure(element.parent);
}

/** Those that an element itself sets. A restriction is "max" or "min,max". */
export function limitsOn(element: Element): LengthLimit[] {
  return Object.entries(element.attributes).flatMap(([name, value]): LengthLimit[] => {
    const maximum = value?.split(',').at(-1);
    if (name.endsWith(':sizeRestriction')) return [[maximum, codePoints]];
    return name.endsWith(':storageRestriction') ? [[maximum, storageMeasure(element)]] : [];
  });
}

/** A group's limit is on all of its units together, so it bounds each. */
export const limitsOf = (unit: Element): LengthLimit[] => [
  ...limitsOn(unit),
  ...(unit.parent ? limitsOf(unit.parent) : []),
];
