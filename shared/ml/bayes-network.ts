/** Numbers are discretised, and strings are categories. One feature may take both, as in 3 or 'none'. */
export type Observation = Record<string, number | string>;

/** A feature as a discrete variable. Its states are its categories, then the intervals that its cuts make. */
export interface Variable {
  name: string;
  categories: string[];
  cuts: number[];
}

interface BayesNode extends Variable {
  /** The index of the node that it depends on besides the class, or -1. */
  parent: number;
  /** log P(state | parent's state, yes) / P(state | parent's state, no), at parent's state * states + state. */
  logRatios: Float32Array;
}

/** A tree-augmented Bayesian network (Friedman et al. 1997) over a yes-or-no class. */
export interface BayesNetwork {
  priorLogOdds: number;
  nodes: BayesNode[];
}

/** The last state is for a category that training never saw. */
export const stateCount = ({ categories, cuts }: Variable): number => categories.length + cuts.length + 2;

export function stateOf(variable: Variable, value: number | string): number {
  const { categories, cuts } = variable;
  if (typeof value === 'number') return categories.length + cuts.findLastIndex((cut) => cut < value) + 1;
  const category = categories.indexOf(value);
  return category < 0 ? stateCount(variable) - 1 : category;
}

export function logOdds({ priorLogOdds, nodes }: BayesNetwork, observation: Observation): number {
  const states = nodes.map((node) => stateOf(node, observation[node.name]));
  return nodes.reduce(
    (sum, node, i) => sum + node.logRatios[(node.parent < 0 ? 0 : states[node.parent]) * stateCount(node) + states[i]],
    priorLogOdds,
  );
}
