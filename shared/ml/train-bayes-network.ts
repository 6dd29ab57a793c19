import { type BayesNetwork, type Observation, stateCount, stateOf, type Variable } from './bayes-network.js';
import { dependence } from './chi-squared.js';
import { type ClassWeights, cutPoints } from './discretise.js';

export interface LabelledObservation {
  features: Observation;
  label: boolean;
  weight: number;
}

/** A variable with its state in each example. */
export interface Column {
  variable: Variable;
  states: Uint16Array;
}

/** The normal deviate for p = 0.001. */
const SIGNIFICANT = 3.09;
/** Weka's prior count for each cell. */
const PRIOR_COUNT = 0.5;
/** A parent's state is trusted over the class alone once it has about this many examples. */
const BACKOFF_COUNT = 30;

function discretised(name: string, examples: readonly LabelledObservation[]): Column {
  const categories = new Set<string>();
  const weights = new Map<number, ClassWeights>();
  for (const { features, label, weight } of examples) {
    const value = features[name];
    if (typeof value === 'string') categories.add(value);
    else {
      const seen = weights.get(value) ?? [0, 0];
      seen[Number(label)] += weight;
      weights.set(value, seen);
    }
  }
  const variable = { name, categories: [...categories].sort(), cuts: cutPoints(weights) };
  return { variable, states: Uint16Array.from(examples, ({ features }) => stateOf(variable, features[name])) };
}

/** Class weights by the parent's state, then the column's. With no parent there is one row. */
function tabulate(examples: readonly LabelledObservation[], column: Column, parent?: Column): ClassWeights[][] {
  const table = Array.from({ length: parent ? stateCount(parent.variable) : 1 }, () =>
    Array.from({ length: stateCount(column.variable) }, (): ClassWeights => [0, 0]),
  );
  examples.forEach(({ label, weight }, i) => {
    table[parent ? parent.states[i] : 0][column.states[i]][Number(label)] += weight;
  });
  return table;
}

const totalOf = (row: readonly ClassWeights[], label: number): number => row.reduce((sum, w) => sum + w[label], 0);

/** The features that depend on the class by a chi-squared test, discretised, the most telling first. */
export function selectFeatures(examples: readonly LabelledObservation[]): Column[] {
  return Object.keys(examples[0]?.features ?? {})
    .map((name) => discretised(name, examples))
    .map((column) => ({ column, deviate: dependence(tabulate(examples, column)[0]) }))
    .filter(({ deviate }) => deviate > SIGNIFICANT)
    .sort((a, b) => b.deviate - a.deviate)
    .map(({ column }) => column);
}

/** The mutual information of a table's two variables given the class, times the weight of the examples. */
function sharedInformation(table: ClassWeights[][]): number {
  let information = 0;
  for (const label of [0, 1]) {
    const rows = table.map((row) => totalOf(row, label));
    const columns = table[0].map((_, state) => table.reduce((sum, row) => sum + row[state][label], 0));
    const total = rows.reduce((sum, weight) => sum + weight, 0);
    for (const [i, row] of table.entries()) {
      for (const [j, { [label]: weight }] of row.entries()) {
        if (weight > 0) information += weight * Math.log((weight * total) / (rows[i] * columns[j]));
      }
    }
  }
  return information;
}

/** Each column's parent in the maximum spanning tree of shared information, grown from the first by Prim's method. */
function treeParents(examples: readonly LabelledObservation[], columns: readonly Column[]): number[] {
  const parents = columns.map(() => -1);
  const ties = columns.map(() => Number.NEGATIVE_INFINITY);
  let outside = [...columns.keys()].slice(1);
  for (let newest = 0; outside.length > 0; outside = outside.filter((index) => index !== newest)) {
    for (const index of outside) {
      const information = sharedInformation(tabulate(examples, columns[index], columns[newest]));
      if (information > ties[index]) [ties[index], parents[index]] = [information, newest];
    }
    newest = outside.reduce((best, index) => (ties[index] > ties[best] ? index : best));
  }
  return parents;
}

function logRatios(examples: readonly LabelledObservation[], column: Column, parent?: Column): Float32Array {
  const [alone] = tabulate(examples, column);
  const ratios = tabulate(examples, column, parent).flatMap((row) => {
    const [no, yes] = [0, 1].map((label) => {
      const classTotal = totalOf(alone, label) + PRIOR_COUNT * alone.length;
      const rowTotal = totalOf(row, label) + BACKOFF_COUNT;
      return row.map((w, i) => (w[label] + (BACKOFF_COUNT * (alone[i][label] + PRIOR_COUNT)) / classTotal) / rowTotal);
    });
    // A state that training never saw is no evidence either way.
    return alone.map((seen, state) => (seen[0] + seen[1] > 0 ? Math.log(yes[state] / no[state]) : 0));
  });
  return Float32Array.from(ratios);
}

/** `columns` are some of those that `selectFeatures` gave for the same examples. */
export function trainBayesNetwork(examples: readonly LabelledObservation[], columns: readonly Column[]): BayesNetwork {
  const prior: ClassWeights = [PRIOR_COUNT, PRIOR_COUNT];
  for (const { label, weight } of examples) prior[Number(label)] += weight;
  return {
    priorLogOdds: Math.log(prior[1] / prior[0]),
    nodes: treeParents(examples, columns).map((parent, index) => ({
      ...columns[index].variable,
      parent,
      logRatios: logRatios(examples, columns[index], columns[parent]),
    })),
  };
}
