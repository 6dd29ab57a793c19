import * as z from 'zod';
import { memoiseWeakly } from '../../base/text/memoise.js';

const amount = z.int().nonnegative().optional();

/** The most that may be sent to a translator. */
export const budgetSchema = z.strictObject({ calls: amount, characters: amount });

export type Budget = z.infer<typeof budgetSchema>;
export type Spending = Required<Budget>;

/** What is left of a budget. A run may make many editors, so all that are given the same object share it. */
export const balanceOf = memoiseWeakly(
  ({ calls = Infinity, characters = Infinity }: Budget): Spending => ({ calls, characters }),
);
