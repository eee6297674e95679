import { partOf, type Context } from '../../context';
import { UserError } from '../../errors';
import { granuleOfCase, massesFromGranule } from '../../evidence/case-source';
import { frameOf, type Frame } from '../../evidence/frame';
import { discount, type MassFunction } from '../../evidence/mass-function';
import type { EvidenceSettings, Source } from '../../evidence/settings';
import { SourceProblem, type ProblemDetails } from '../../evidence/source-problem';
import { summarise, type BeliefSummary } from '../../evidence/summary';
import { hypothesesOf, massesFromTable, originOf, type TableOrigin } from '../../evidence/table-source';
import { massesFromEntries, readableMasses } from '../../evidence/typed-source';
import { massesFromValues, setsToValue } from '../../evidence/values-source';
import { inputTable, type Inputs } from '../analysis';

/** What a source's editor needs, even while the source is at fault. */
interface EditorAids {
  /** For a typed source: the number in each mass that can be read, by its text. */
  readMasses?: [text: string, mass: number][];
  /** For a source of belief or plausibility values: the sets that need one. */
  setsToValue?: string[][];
}

/** A source's own evidence before discounting, or what is wrong with it. */
export type SourceResult = Pick<Source, 'id' | 'name' | 'kind' | 'reliability' | 'enabled'> &
  EditorAids &
  (
    | { status: 'ready'; belief: BeliefSummary; origin?: TableOrigin }
    | ({ status: 'faulty'; message: string } & ProblemDetails)
  );

interface Reading {
  result: SourceResult;
  /** Before discounting. Absent for a faulty source. */
  masses?: MassFunction;
}

/** A complete source that is switched on. */
export interface Witness extends Pick<Source, 'id' | 'name' | 'reliability'> {
  /** Before discounting. */
  own: MassFunction;
  masses: MassFunction;
}

/** What every part of the result is worked out from. */
export interface Scene {
  frame: Frame;
  settings: EvidenceSettings;
  /** One for each source. */
  readings: Reading[];
  witnesses: Witness[];
  /** The first source that is switched on but incomplete. While there is one, nothing is combined. */
  faulty?: { name: string; message: string };
}

export function sceneOf(inputs: Inputs, settings: EvidenceSettings, context: Context): Scene {
  const frame = frameOf(settings.frame.length > 0 ? settings.frame : linkedClasses(inputs, settings));
  const readings = settings.sources.map((source, index) =>
    read(inputs, source, frame, settings.listed, partOf(context, index, settings.sources.length)),
  );
  const active = readings.filter(({ result }) => result.enabled);
  const witnesses = active.flatMap(({ result: { id, name, reliability }, masses: own }) =>
    own ? { id, name, reliability, own, masses: discount(own, reliability, frame) } : [],
  );
  const faulty = active.map(({ result }) => result).find((result) => result.status === 'faulty');
  return { frame, settings, readings, witnesses, faulty };
}

export function linkedTableIds({ sources }: EvidenceSettings): number[] {
  return sources.flatMap((source) => ('tableId' in source ? [source.tableId] : []));
}

function linkedClasses({ tables }: Inputs, settings: EvidenceSettings): string[] {
  const linked = linkedTableIds(settings).flatMap((id) => tables.filter((table) => table.id === id));
  return [...new Set(linked.flatMap(hypothesesOf))];
}

function read(inputs: Inputs, source: Source, frame: Frame, listed: number | null, context: Context): Reading {
  const { id, name, kind, reliability, enabled } = source;
  const header = { id, name, kind, reliability, enabled, ...aidsOf(source, frame) };
  try {
    const { masses, origin } = massesOf(inputs, source, frame, context);
    const belief = summarise(masses, frame, listed, context);
    return { result: { ...header, status: 'ready', belief, origin }, masses };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const details = error instanceof SourceProblem ? error.details : {};
    return { result: { ...header, status: 'faulty', message: error.message, ...details } };
  }
}

function aidsOf(source: Source, frame: Frame): EditorAids {
  if (source.kind === 'typed') return { readMasses: readableMasses(source.entries) };
  return source.kind === 'values' ? { setsToValue: setsToValue(frame) } : {};
}

function massesOf(
  inputs: Inputs,
  source: Source,
  frame: Frame,
  context: Context,
): { masses: MassFunction; origin?: TableOrigin } {
  switch (source.kind) {
    case 'typed':
      return { masses: massesFromEntries(source.entries, frame) };
    case 'values':
      return { masses: massesFromValues(source, frame) };
    case 'table':
      return massesFromTable(inputTable(inputs, source.tableId), source, frame, context);
    case 'case': {
      const granule = granuleOfCase(inputTable(inputs, source.tableId), source.values);
      const match = { conditions: granule.conditions, objects: granule.size, caution: source.caution };
      return { masses: massesFromGranule(granule, source, frame), origin: { ...originOf(granule.data), match } };
    }
  }
}
