import * as z from 'zod';

const amount = z.int().nonnegative().optional();

/** The most that one editor may send to its translator. */
export const budgetSchema = z.strictObject({ calls: amount, characters: amount });

export type Budget = z.infer<typeof budgetSchema>;
export type Spending = Required<Budget>;
