import * as z from 'zod';

const amount = z.int().nonnegative().optional();

/** The most that may be sent to a translator. */
export const budgetSchema = z.strictObject({ calls: amount, characters: amount });

export type Budget = z.infer<typeof budgetSchema>;
export type Spending = Required<Budget>;

/** Takes an amount out of a budget, or says that too little is left. */
export type Spend = (amount: Spending) => Promise<boolean>;

const spenders = new WeakMap<Budget, Spend>();

/** A run may make many editors, so all that are given the same object share what is left of it. */
export function spenderOf(budget: Budget): Spend {
  let { calls = Infinity, characters = Infinity } = budget;
  const spend: Spend = async (amount) => {
    if (calls < amount.calls || characters < amount.characters) return false;
    calls -= amount.calls;
    characters -= amount.characters;
    return true;
  };
  if (!spenders.has(budget)) spenders.set(budget, spend);
  return spenders.get(budget) as Spend;
}

/** A budget that is kept elsewhere, such as in another process. */
export function spendThrough(spend: Spend): Budget {
  const budget = {};
  spenders.set(budget, spend);
  return budget;
}
