// What an import says of a sheet that can be read, but perhaps not as it was meant.
import {
  Cells,
  isMeasured,
  leavesOf,
  nameFinder,
  type Criterion,
  type TypedStudy,
} from '../../catalogue/assessment-sheet';
import { formatCount, quoted } from '../../catalogue/wording';
import type { Row } from '../../formats/import/row';
import type { NamedRow } from './merge';
import { listed, type Section } from './sections';

const SUMMARY = /^(grand )?(totals?|sum|average|mean)\b/i;

export function passedOver({ cells, line }: Row, part: 'title' | 'total'): string {
  return `Row ${formatCount(line)}, ${quoted(cells.find(Boolean)!)}, is passed over as a ${part}.`;
}

/** A remark in a list makes one more criterion or expert, which takes a share of the weight. */
export function absenceDoubts({ criteria, experts }: TypedStudy, assessments: Section): string[] {
  const absent = (list: readonly { name: string }[], names: readonly string[]): string[] => {
    const found = new Set(names.map(nameFinder(list.map(({ name }) => name))));
    return list.filter((_, place) => !found.has(place)).map(({ name }) => quoted(name));
  };
  const named = listed(assessments, 'expert')!.flat().filter(Boolean);
  const advice = 'counts as unknown. Remove it if it is only a remark.';
  return [
    ...absent(leavesOf(criteria), assessments.header.cells).map(
      (name) => `The criterion ${name} has no column, and so ${advice}`,
    ),
    ...(named.length > 0 ? absent(experts, named) : []).map(
      (name) => `The expert ${name} has no row among the assessments, and so ${advice}`,
    ),
  ];
}

export function rowDoubts(rows: readonly NamedRow[]): string[] {
  return [...Map.groupBy(rows, ({ alternative }) => alternative)].flatMap(([name, own]) => {
    const start = `Row ${formatCount(own[0].line)}, ${quoted(name)}, is read as an alternative`;
    if (SUMMARY.test(name)) return `${start}. Remove it if it only sums up the others.`;
    return own.some(({ cells }) => cells.some(Boolean)) ? [] : `${start} with no assessments.`;
  });
}

/** A misspelt name makes one more expert or alternative, whose missing rows count as ignorance. */
export function expertDoubts(rows: readonly NamedRow[]): string[] {
  const own = rows.filter(({ expert }) => typeof expert === 'string');
  const alternatives = new Set(own.map(({ alternative }) => alternative.toLowerCase())).size;
  return [...Map.groupBy(own, ({ expert }) => String(expert).toLowerCase()).values()]
    .filter(({ length }) => length < alternatives)
    .map(
      ({ 0: { expert }, length }) =>
        `The expert ${quoted(String(expert))} has a row for only ${length} of the ${formatCount(alternatives)} alternatives. ` +
        'The others count as unknown to them, so check the spelling of the names.',
    );
}

/** A measurement that is repeated for each expert counts as their agreement, and one that is not as their silence. */
export function measureDoubts({ criteria, experts, alternatives }: TypedStudy): string[] {
  const opened = alternatives.map((alternative) => new Cells(alternative, experts.length));
  const isDoubtful = (leaf: Criterion): boolean =>
    opened.some((cells) => !cells.isShared(leaf)) && opened.every((cells) => cells.opinions(leaf).length <= 1);
  return leavesOf(criteria)
    .filter((leaf) => experts.length > 1 && isMeasured(leaf) && isDoubtful(leaf))
    .map(
      ({ name }) =>
        `${quoted(name)} is read as each expert’s own estimate. If it is one measurement, put it in a row with no expert.`,
    );
}
