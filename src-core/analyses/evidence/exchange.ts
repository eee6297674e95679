// Queries that take sources into the workbench and out of it. The first two answer with settings for the screen to save.
import { z } from 'zod';
import { UserError } from '../../base/errors';
import { itemEditSchema, itemsOf, withItemEdit } from '../../evidence/batch';
import { bundleSchema, erInputsOf, type Bundle } from '../../evidence/exchange/bundle';
import { frameOf, type Frame } from '../../evidence/frame';
import type { MassFunction } from '../../evidence/mass-function';
import type { Entry, EvidenceSettings, Item, Source, TypedSource } from '../../evidence/settings';
import { entrySetOf, withOpenRest } from '../../evidence/typed-source';
import { freeName, quoted } from '../../catalogue/wording';
import type { Inputs } from '../analysis';
import { query } from '../query';
import { sceneOf, type Scene } from './scene';

export const editedItems = query(itemEditSchema, (_, settings: EvidenceSettings, edit) => withItemEdit(settings, edit));

/** What the settings would be with a file's sources in place of the present ones, or beside them. */
export const importedSources = query(bundleSchema, (inputs, settings: EvidenceSettings, read, context) => {
  const bundle = readyToEdit(read);
  const scenes = (sources: Source[], frame = settings.frame): Scene =>
    sceneOf(inputs, { ...settings, frame, sources, listed: 1 }, context);
  const present = [...scenes(settings.sources).frame.names];
  const union = [...frameOf([...new Set([...present, ...bundle.frame])]).names];
  const widen = (sources: Source[]): Source[] =>
    present.length > 0 && union.length > present.length ? widened(scenes(sources, present)) : sources;
  return {
    replaced: replaced(settings, bundle),
    joined: joined({ ...settings, frame: union }, bundle, widen),
    /** The hypotheses that only the file has, and those that it lacks. */
    gained: union.slice(present.length),
    lacking: present.filter((name) => !bundle.frame.includes(name)),
  };
});

/** The sources that are switched on, of whatever kind, by their masses before discounting. */
export const exportedSources = query(
  z.object({ everyItem: z.boolean() }),
  (inputs: Inputs, settings: EvidenceSettings, { everyItem }, context): Bundle => {
    const frame = [...sceneOf(inputs, { ...settings, listed: 1 }, context).frame.names];
    const items = everyItem && settings.batch ? itemsOf(settings) : [{ name: null, sources: settings.sources }];
    const questions = items.map(({ name, sources }) => ({
      name,
      sources: completeSources(sceneOf(inputs, { ...settings, frame, sources, listed: 1 }, context), name),
    }));
    if (questions.every(({ sources }) => sources.length === 0)) {
      throw new UserError('There is no source to export. Add one, or switch one on.');
    }
    return { frame, questions, erInputs: settings.rule === 'er' ? settings.erInputs : undefined };
  },
);

function completeSources({ frame, witnesses, faulty }: Scene, item: string | null): TypedSource[] {
  if (faulty.length === 0) return witnesses.map((witness) => typed({ ...witness, enabled: true }, witness.own, frame));
  const [{ name, message }] = faulty;
  const source = item === null ? quoted(name) : `${quoted(name)} on ${quoted(item)}`;
  throw new UserError(`Nothing is exported until ${source} is complete or switched off. ${message}`);
}

function typed(header: Omit<TypedSource, 'kind' | 'entries'>, masses: MassFunction, frame: Frame): TypedSource {
  const { id, name, reliability, weight, enabled } = header;
  const entries = masses.map(({ set, mass }) => ({ set: entrySetOf(set, frame), mass: String(mass) }));
  return { kind: 'typed', id, name, reliability, weight, enabled, entries };
}

/**
 * The sources made ready for a larger frame: mass on the whole of this one is to move to the whole of that. Beliefs
 * would lack a value for each new set, so they become the masses that they stand for.
 */
function widened({ frame, settings, readings }: Scene): Source[] {
  const isWhole = ({ set }: Entry): boolean =>
    set === 'frame' || (set.length === frame.names.length && set.every((name) => frame.positionOf.has(name)));
  return settings.sources.map((source, index) => {
    const { masses } = readings[index];
    if (source.kind === 'values' && masses) return typed(source, masses, frame);
    // Beside an entry for the whole frame, a list of every name was meant for a frame like the one to come.
    if (source.kind !== 'typed' || source.entries.some(({ set }) => set === 'frame')) return source;
    return { ...source, entries: source.entries.map((entry) => (isWhole(entry) ? { ...entry, set: 'frame' } : entry)) };
  });
}

function readyToEdit(bundle: Bundle): Bundle {
  const frame = frameOf(bundle.frame);
  const opened = (source: TypedSource): TypedSource => ({ ...source, entries: withOpenRest(source.entries, frame) });
  return {
    ...bundle,
    questions: bundle.questions.map(({ name, sources }) => ({ name, sources: sources.map(opened) })),
  };
}

function itemsIn({ questions }: Bundle): Item[] {
  return questions.flatMap(({ name, sources }) => (name === null ? [] : [{ name, sources }]));
}

function replaced(settings: EvidenceSettings, bundle: Bundle): EvidenceSettings {
  const items = itemsIn(bundle);
  return {
    ...settings,
    frame: bundle.frame,
    sources: bundle.questions[0].sources,
    erInputs: erInputsOf(bundle),
    view: undefined,
    batch: items.length > 0 ? { items, open: 0, measured: null, order: null } : null,
  };
}

/** Items are matched by name, and sources without one join the workbench. Null for items that have none to join. */
function joined(
  settings: EvidenceSettings,
  bundle: Bundle,
  widen: (sources: Source[]) => Source[],
): EvidenceSettings | null {
  const { batch } = settings;
  const [first] = bundle.questions;
  if (!batch && first.name !== null) return null;

  const present = batch ? itemsOf(settings) : [{ name: '', sources: settings.sources }];
  const open = batch?.open ?? 0;
  const lastId = present.flatMap(({ sources }) => sources).reduce((last, { id }) => Math.max(last, id), 0);
  const sourcesOn = new Map(present.map(({ name, sources }) => [name, [...widen(sources)]]));
  for (const question of bundle.questions) {
    const item = question.name ?? present[open].name;
    const sources = sourcesOn.get(item) ?? [];
    for (const source of question.sources) {
      const name = freeName(source.name, new Set(sources.map((other) => other.name)));
      sources.push({ ...source, name, id: lastId + source.id });
    }
    sourcesOn.set(item, sources);
  }
  const items = [...sourcesOn].map(([name, sources]) => ({ name, sources }));
  return { ...settings, sources: items[open].sources, batch: batch && { ...batch, items } };
}
