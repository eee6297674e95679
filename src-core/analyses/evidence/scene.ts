import { partOf, type Context } from '../../base/context';
import { frameOf, type Frame } from '../../evidence/frame';
import { discount, type MassFunction } from '../../evidence/mass-function';
import type { EvidenceSettings, Source, TableSource } from '../../evidence/settings';
import { hypothesesOf } from '../../evidence/table-source';
import type { Inputs } from '../analysis';
import { balancedTableIds, readClassSizes } from './class-sizes';
import { read, type Reading } from './reading';
import { sharedTablesOf, type SharedTable } from './shared-tables';

/** A complete source that is combined. */
export interface Witness extends Pick<Source, 'id' | 'name' | 'reliability' | 'weight'> {
  /** Before discounting. */
  own: MassFunction;
  masses: MassFunction;
}

/** What every part of the result is worked out from. */
export interface Scene {
  frame: Frame;
  settings: EvidenceSettings;
  /** One for each stored source, and then those that follow from them. */
  readings: Reading[];
  witnesses: Witness[];
  sharedTables: SharedTable[];
  /** The sources that are switched on but incomplete. While there is one, nothing is combined. */
  faulty: { name: string; message: string }[];
}

export function sceneOf(inputs: Inputs, settings: EvidenceSettings, context: Context): Scene {
  const frame = frameOf(settings.frame.length > 0 ? settings.frame : linkedClasses(inputs, settings));
  const stored = settings.sources.map((source, index) =>
    read(inputs, settings, source, frame, partOf(context, index, settings.sources.length)),
  );
  const { readings, sharedTables } = withClassSizesOnce(inputs, settings, stored, frame, context);
  const active = readings.filter(({ result }) => result.enabled && !result.replacedBy);
  const witnesses = active.flatMap(({ result: { id, name, reliability, weight }, masses: own }) =>
    own ? { id, name, reliability, weight, own, masses: discount(own, reliability, frame) } : [],
  );
  const faulty = active.map(({ result }) => result).filter((result) => result.status === 'faulty');
  return { frame, settings, readings, witnesses, sharedTables, faulty };
}

export function linkedTableIds({ sources }: EvidenceSettings): number[] {
  return sources.flatMap((source) => ('tableId' in source ? [source.tableId] : []));
}

function linkedClasses({ tables }: Inputs, settings: EvidenceSettings): string[] {
  const linked = linkedTableIds(settings).flatMap((id) => tables.filter((table) => table.id === id));
  return [...new Set(linked.flatMap(hypothesesOf))];
}

/**
 * A source that sums up a table bounds each class's share of it: Bel ≤ share ≤ Pl. So the class sizes hold all that it
 * says, as do the joint masses of several such sources, and only the most exact of these is combined.
 */
function withClassSizesOnce(
  inputs: Inputs,
  settings: EvidenceSettings,
  stored: readonly Reading[],
  frame: Frame,
  context: Context,
): Pick<Scene, 'readings' | 'sharedTables'> {
  const sizes = readClassSizes(inputs, settings, frame, context);
  const sized = sizes?.result.enabled ? balancedTableIds(settings) : [];
  const summaries = settings.sources.filter(
    (source, index): source is TableSource => source.kind === 'table' && source.enabled && !!stored[index].masses,
  );
  const apart = summaries.filter(({ tableId }) => !sized.includes(tableId));
  const shared = sharedTablesOf(inputs, apart, frame, settings.listed, context);

  const readings = stored.map((reading, index) => {
    const summary = summaries.find((source) => source === settings.sources[index]);
    if (!summary) return reading;
    const replacement = apart.includes(summary)
      ? shared.find(({ table }) => table.tableId === summary.tableId)?.joint
      : sizes;
    return { ...reading, result: { ...reading.result, replacedBy: replacement?.result.name } };
  });
  const derived = [...shared.map(({ joint }) => joint), sizes].filter((reading) => reading !== null);
  return { readings: [...readings, ...derived], sharedTables: shared.map(({ table }) => table) };
}
