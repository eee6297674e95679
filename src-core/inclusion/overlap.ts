/** How two sets X and Y divide their universe. BigInt, since products of pair counts pass 2⁵³ at 13,800 objects. */
export interface Overlap {
  /** In both. */
  readonly a: bigint;
  /** In X alone. */
  readonly b: bigint;
  /** In Y alone. */
  readonly c: bigint;
  /** In neither. */
  readonly d: bigint;
}

export function overlapFromSizes(sizes: Record<'universe' | 'first' | 'second' | 'both', bigint>): Overlap {
  const { universe, first, second, both } = sizes;
  return { a: both, b: first - both, c: second - both, d: universe - first - second + both };
}

/** The ways in which two sets can bring an index's denominator to zero, decided on the integers. */
const DEGENERACIES = {
  emptyUniverse: ({ a, b, c, d }) => a + b + c + d === 0n,
  bothEmpty: ({ a, b, c }) => a + b + c === 0n,
  firstEmpty: ({ a, b }) => a + b === 0n,
  secondEmpty: ({ a, c }) => a + c === 0n,
  firstFull: ({ c, d }) => c + d === 0n,
  secondFull: ({ b, d }) => b + d === 0n,
} satisfies Record<string, (overlap: Overlap) => boolean>;

export type Degeneracy = keyof typeof DEGENERACIES;

export const EITHER_EMPTY = ['firstEmpty', 'secondEmpty'] as const;
/** Then the sizes of the two sets fix their overlap, and chance has no part in it. */
export const EITHER_TRIVIAL = [...EITHER_EMPTY, 'firstFull', 'secondFull'] as const;

/** The first of the candidates that holds. An empty universe implies them all, and so comes before any. */
export function degeneracyOf(overlap: Overlap, candidates: readonly Degeneracy[]): Degeneracy | undefined {
  return (['emptyUniverse', ...candidates] as const).find((candidate) => DEGENERACIES[candidate](overlap));
}

export function areEqual({ b, c }: Overlap): boolean {
  return b === 0n && c === 0n;
}
