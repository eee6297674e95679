import type { Contingency } from '../granules/contingency';

export interface GeneralizedDecision {
  /** Class numbers, ascending. */
  classes: number[];
  objects: number;
}

export interface GeneralizedDecisions {
  /** The distinct ones: fewest classes first, then by class number. */
  decisions: GeneralizedDecision[];
  /** By granule: its place in `decisions`. */
  decisionOf: Int32Array;
}

interface Prefix {
  longer: Map<number, Prefix>;
  /** The number of the decision that ends here, in order of discovery. */
  found?: number;
}

/**
 * The generalized decision ∂(x) is the set of classes that occur in the granule of x. Equal sets are found in a
 * trie, so any number of classes will do. O(cells of the contingency table).
 *
 * `sizes` are the objects that each row of the table speaks for: for granules, the rows' own totals.
 *
 * Skowron and Grzymała-Busse (1994), From rough set theory to evidence theory.
 */
export function generalizedDecisionsOf(
  { starts, columnOf, rowTotals }: Contingency,
  sizes: Uint32Array = rowTotals,
): GeneralizedDecisions {
  const root: Prefix = { longer: new Map() };
  const found: GeneralizedDecision[] = [];
  const foundOf = new Int32Array(sizes.length);
  for (let granule = 0; granule < sizes.length; granule++) {
    let prefix = root;
    for (let cell = starts[granule]; cell < starts[granule + 1]; cell++) {
      let longer = prefix.longer.get(columnOf[cell]);
      if (!longer) prefix.longer.set(columnOf[cell], (longer = { longer: new Map() }));
      prefix = longer;
    }
    prefix.found ??=
      found.push({ classes: [...columnOf.subarray(starts[granule], starts[granule + 1])], objects: 0 }) - 1;
    found[prefix.found].objects += sizes[granule];
    foundOf[granule] = prefix.found;
  }

  const order = [...found.keys()].sort((a, b) => compareSets(found[a].classes, found[b].classes));
  const placeOf = new Int32Array(order.length);
  order.forEach((number, place) => (placeOf[number] = place));
  for (let granule = 0; granule < foundOf.length; granule++) foundOf[granule] = placeOf[foundOf[granule]];
  return { decisions: order.map((number) => found[number]), decisionOf: foundOf };
}

/** The order of sets, each ascending: fewest members first, then by the first member that differs. */
export function compareSets(a: readonly number[], b: readonly number[]): number {
  if (a.length !== b.length) return a.length - b.length;
  const differs = a.findIndex((member, index) => member !== b[index]);
  return differs < 0 ? 0 : a[differs] - b[differs];
}

/** The 2ⁿ − 1 non-empty sets of n classes, in the order of the binary numbers that they spell. */
export function everySetOfClasses(classCount: number): number[][] {
  const numbers = [...Array(classCount).keys()];
  return Array.from({ length: 2 ** classCount - 1 }, (_, place) => numbers.filter((bit) => ((place + 1) >> bit) & 1));
}
