// The bounds and defaults that a schema and its control must agree on.

export const INTERVALS = { min: 2, max: 100 };
export const REPEATS = { min: 1, max: 100 };
export const MEMBERS = { min: 1, max: 1000 };
export const FEWEST_FOLDS = 2;

/** Of a sweep over the number of clusters. */
export const FEWEST_CLUSTERS = 2;

/** Rough k-means's ratio of distances. At the least it is k-means. */
export const ROUGH_THRESHOLD = { min: 1, max: 100 };

/** Explore's longest premise, unless another is chosen. */
export const EXPLORED_LENGTH = 3;

/** Each fold passes over every row once for each source. */
export const FUSION_FOLDS = { min: FEWEST_FOLDS, max: 100 };

/** The longest premise of a compact rule, unless another is chosen. */
export const COMPACT_LENGTH = 4;

/** The price of a condition in a compact rule. */
export const PRICE = { min: 0.1, max: 1000, usual: 3 };
/** The stops of its slider, from fewer rules to more. */
export const PRICE_STOPS = [20, 10, 5, PRICE.usual, 2, 1.5, 1];

/** How many of an assessment's alternatives the screen lists. */
export const LISTED_ALTERNATIVES = 50;

/** A worked solution names every row, so a larger table has none. */
export const MOST_SOLVED_ROWS = 100;
