export type { Alteration } from './alterations.js';
export { compareQuantities, type Mismeasure, type QuantityComparison, type Unmatched } from './compare.js';
export { findQuantities } from './find.js';
export type { Quantity } from './quantity.js';
export { writeQuantity } from './write.js';
