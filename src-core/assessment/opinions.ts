// What the cells of each alternative say, before anything is aggregated.
import { cached } from '../base/cached';
import { Cells, type Alternative, type Criterion } from '../catalogue/assessment-sheet';
import { formatCut, formatList, quoted } from '../catalogue/wording';
import { beliefsOfNumber, unassessed, type Beliefs } from './beliefs';
import { cellReader, pointFault, type Reading } from './cell-text';
import type { CriterionNode, Model } from './model';

export interface Opinions {
  /** By the place of each criterion: one for each expert, one for them all, or none at a parent. */
  beliefs: Beliefs[][];
  /** The criterion is given by its place. A null expert is all of them. */
  faults: { criterion: number; expert: number | null; message: string }[];
  /** How many cells take part, and how many of those are blank. */
  cells: number;
  blanks: number;
}

/** Reads alternatives under a model. It remembers the last version of each, since an edit changes one or none. */
export function opinionReader(model: Model, typed: readonly Criterion[]): (alternative: Alternative) => Opinions {
  const shape = typed.map(({ weight: _weight, ...rest }) => rest);
  const key = JSON.stringify([model.grades, model.experts.length, shape]);
  const known = cached(opinionReader, 'opinions', key, () => new Map<number, [Alternative, Opinions]>());
  const read = cellReader(model.grades);
  return (alternative) => {
    const [before, kept] = known.get(alternative.id) ?? [];
    if (before && kept && hasSameCells(before, alternative)) return kept;
    const opinions = opinionsOf(new Cells(alternative, model.experts.length), model, typed, read);
    known.set(alternative.id, [alternative, opinions]);
    return opinions;
  };
}

function hasSameCells(a: Alternative, b: Alternative): boolean {
  return a.shared === b.shared && a.own.length === b.own.length && a.own.every((line, at) => line === b.own[at]);
}

function opinionsOf(
  cells: Cells,
  model: Model,
  typed: readonly Criterion[],
  read: (text: string) => Reading,
): Opinions {
  const opinions: Opinions = { beliefs: [], faults: [], cells: 0, blanks: 0 };
  function beliefsIn(criterion: number, expert: number | null): Beliefs {
    const node = model.criteria[criterion];
    const text = (expert === null ? cells.shared : cells.own[expert])[node.id] ?? '';
    // A cell that the experts merely have alike stands on each one's sheet.
    const copies = expert === null && !typed[criterion].isShared ? Math.max(1, model.experts.length) : 1;
    opinions.cells += copies;
    if (text === '') opinions.blanks += copies;
    const beliefs = beliefsOf(text, read(text), node, model);
    if (typeof beliefs !== 'string') return beliefs;
    opinions.faults.push({ criterion, expert, message: beliefs });
    return unassessed(model.grades.length);
  }
  opinions.beliefs = model.criteria.map((node, place) => {
    if (node.children.length > 0) return [];
    if (cells.isShared(typed[place])) return [beliefsIn(place, null)];
    return model.experts.map((_, expert) => beliefsIn(place, expert));
  });
  return opinions;
}

/** What a cell says under its criterion, or why it says nothing. */
function beliefsOf(text: string, reading: Reading, node: CriterionNode, { grades }: Model): Beliefs | string {
  const { beliefs, number, fault } = reading;
  if (number === undefined) return beliefs ?? fault!;
  if (node.references) return pointFault(text, node.references) ?? beliefsOfNumber(number, node.references);
  if (beliefs) return beliefs;
  const advice = `Give ${quoted(node.name)} some, or write a grade: ${formatList(grades)}.`;
  return `The number ${formatCut(number)} needs reference values. ${advice}`;
}
