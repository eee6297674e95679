import { z } from 'zod';
import { methodSchema } from './methods/method';

/** The ids of the columns that identify the objects in the clustered table, and in the table of labels. */
const matchKeysSchema = z.object({ own: z.int(), other: z.int() });

/** Where a clustering's labels come from. `labellingOf` reads each kind. */
const clusteringSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('column'), columnId: z.int() }),
  z.object({ kind: z.literal('granules'), attributeIds: z.array(z.int()) }),
  /** A column of another table, such as an imported file of labels. Without keys, rows are matched by their order. */
  z.object({ kind: z.literal('table'), tableId: z.int(), columnId: z.int(), keys: matchKeysSchema.nullable() }),
  z.object({ kind: z.literal('computed'), method: methodSchema }),
]);

export const namedClusteringSchema = z.object({
  id: z.int(),
  /** Left empty, it is named after its source, and so follows a renamed column. */
  name: z.string().default(''),
  source: clusteringSourceSchema,
  /** Labels that mean "in no cluster", such as the −1 of DBSCAN. */
  noise: z.array(z.string()).default([]),
});

export type MatchKeys = z.infer<typeof matchKeysSchema>;
export type ClusteringSource = z.infer<typeof clusteringSourceSchema>;
export type NamedClustering = z.infer<typeof namedClusteringSchema>;
