import { commonestColumn } from '../../granules/contingency';
import type { Partition } from '../../granules/partition';
import type { Scene } from './scene';

/** Up to this many granules, each has a tile. */
const MOST_TILES = 300;
/** Beyond that, a granule keeps its tile if it holds one part in this many of the objects. */
const PARTS = 250;
/** Later classes share their pools. */
const POOLED_CLASSES = 26;
/** Granules of 1, 2 to 3, 4 to 7, and more objects. */
const SIZE_BANDS = 4;
const REGIONS = 3;

/**
 * Divides the granules among the tiles of the map, numbered by first granule. Where they are too many, the small
 * ones are pooled by region, commonest class and size, so that no tile spans two regions. O(cells of the histograms).
 */
export function tilingOf({ space: { own }, regions }: Scene): Partition {
  const { rowTotals } = own;
  const smallest = rowTotals.length <= MOST_TILES ? 0 : own.total / PARTS;
  const tileOfPool = new Int32Array(REGIONS * POOLED_CLASSES * SIZE_BANDS).fill(-1);
  const blockOf = new Int32Array(rowTotals.length);
  let blockCount = 0;
  for (let granule = 0; granule < blockOf.length; granule++) {
    const size = rowTotals[granule];
    if (size >= smallest) {
      blockOf[granule] = blockCount++;
      continue;
    }
    const band = Math.min(31 - Math.clz32(size), SIZE_BANDS - 1);
    const commonest = Math.min(commonestColumn(own, granule), POOLED_CLASSES - 1);
    const pool = (regions[granule] * POOLED_CLASSES + commonest) * SIZE_BANDS + band;
    if (tileOfPool[pool] < 0) tileOfPool[pool] = blockCount++;
    blockOf[granule] = tileOfPool[pool];
  }
  return { blockOf, blockCount };
}
