// A study as a sheet: lists of grades, criteria and experts, each under its own headings, and then the assessments.
import { rowFault, UserError } from '../../base/errors';
import {
  Cells,
  isMeasured,
  leavesOf,
  nameFinder,
  type Criterion,
  type Grade,
  type TypedStudy,
} from '../../catalogue/assessment-sheet';
import { formatCount, formatList, quoted } from '../../catalogue/wording';
import type { Row } from '../../formats/import/row';
import { NOUNS } from '../faults';
import { checkStudySize } from '../settings';
import { withSharedCriteria, type ImportedStudy } from './document';
import { withNamedCells, type NamedRow } from './merge';
import { checkHeaded, keyOf, sectionsOf, type Section } from './sections';

const SUMMARY = /^(grand )?(totals?|sum|average|mean)\b/i;

export function isAlternativeHeading(heading: string): boolean {
  return keyOf(heading) === 'alternative';
}

/** What the sheet leaves out is taken from the `present` study, if there is one. */
export function studyFromRows(rows: readonly Row[], present?: TypedStudy): ImportedStudy {
  const { sections, titles } = sectionsOf(rows);
  const assessments = sections.get('alternatives')!;
  const grades = gradesOf(sections.get('grades')) ?? present?.grades;
  if (!grades) {
    throw new UserError('It lists no grades. Add the heading “grade” with the grades below it, the worst first.');
  }
  const criteria = criteriaOf(sections.get('criteria'), grades);
  const experts = listed(sections.get('experts'), 'expert', 'weight')?.map(([name, weight]) => ({ name, weight }));
  const { header } = assessments;
  const start = {
    grades,
    criteria: criteria ?? keptCriteria(present, header, grades),
    experts: experts ?? [],
    alternatives: [],
  };
  const { study, doubts } = withAssessmentRows(start, header, assessments.rows, null);

  for (const [list, given] of [['criteria', criteria] as const, ['experts', experts] as const]) {
    const unlisted = given && study[list].at(given.length);
    if (!unlisted) continue;
    const names = formatList(given.map(({ name }) => name));
    throw new UserError(
      `The ${NOUNS[list]} ${quoted(unlisted.name)} is not among those that the sheet lists: ${names}.`,
    );
  }
  const weighted = experts ?? study.experts.map((own) => present?.experts.find(({ name }) => name === own.name) ?? own);
  const whole = { ...study, experts: weighted };
  return {
    study: criteria ? withSharedCriteria(whole) : whole,
    doubts: [...titles.map(titleDoubt), ...doubts, ...absenceDoubts(whole, assessments), ...measureDoubts(whole)],
  };
}

/** The cells of each row under these headings. One that is absent gives blanks. */
function listed(section: Section | undefined, ...headings: string[]): string[][] | undefined {
  const columns = headings.map((heading) => section?.header.cells.map(keyOf).indexOf(heading) ?? -1);
  return section?.rows.map(({ cells }) => columns.map((column) => cells[column] ?? ''));
}

function gradesOf(section: Section | undefined): Grade[] | undefined {
  if (section?.rows.length === 1) throw rowFault(section.header.line, 'has one grade below it. Give two or more.');
  checkStudySize({ grades: section?.rows.length });
  return listed(section, 'grade', 'utility')?.map(([name, utility]) => ({ name, utility }));
}

/** The reference values stand under the names of the grades. */
function criteriaOf(section: Section | undefined, grades: readonly Grade[]): Criterion[] | undefined {
  if (!section) return undefined;
  const { header, rows } = section;
  checkStudySize({ criteria: rows.length });
  const fields = ['criterion', 'parent', 'weight'];
  const taken = fields.map((field) => header.cells.map(keyOf).indexOf(field));
  const gradeOf = nameFinder(grades.map(({ name }) => name));
  const gradeIn = header.cells.map((heading, column) => (taken.includes(column) ? -1 : gradeOf(heading)));
  const stray = header.cells.find((heading, column) => heading && !taken.includes(column) && gradeIn[column] < 0);
  if (stray)
    throw rowFault(header.line, `has the heading ${quoted(stray)}, which is not “parent”, “weight” or a grade.`);

  const lines = listed(section, ...fields)!;
  const placeOf = nameFinder(lines.map(([name]) => name));
  const childrenOf = Map.groupBy(lines.keys(), (place) => (lines[place][1] ? placeOf(lines[place][1]) : null));
  const under = (parent: number | null, depth: number): Criterion[] =>
    (childrenOf.get(parent) ?? []).flatMap((id) => {
      const [name, , weight] = lines[id];
      const values = grades.map((_, grade) => rows[id].cells[gradeIn.indexOf(grade)] ?? '');
      const references = values.some(Boolean) ? values : [];
      return [{ id, name, depth, weight, references, isShared: false }, ...under(id, depth + 1)];
    });
  const criteria = under(null, 0);
  const lost = lines.findIndex((_, place) => !criteria.some(({ id }) => id === place));
  if (lost < 0) return criteria;
  throw rowFault(rows[lost].line, `has the parent ${quoted(lines[lost][1])}, which is no criterion of the tree.`);
}

/** The present tree serves a sheet that has none, if the sheet assesses any of it on the same grades. */
function keptCriteria(present: TypedStudy | undefined, header: Row, grades: readonly Grade[]): Criterion[] {
  if (present?.grades.length !== grades.length) return [];
  const leafOf = nameFinder(leavesOf(present.criteria).map(({ name }) => name));
  return header.cells.some((heading) => leafOf(heading) >= 0) ? present.criteria : [];
}

/**
 * The study with rows of assessments written in. The names are under "alternative", or else in the first column. Without
 * a column "expert", all are by `expert`. A row that is called "weight" holds the weights of the criteria.
 */
export function withAssessmentRows(
  study: TypedStudy,
  header: Row,
  rows: readonly Row[],
  expert: number | null,
): ImportedStudy {
  const keys = header.cells.map(keyOf);
  const expertColumn = keys.indexOf('expert');
  const nameColumn = keys.includes('alternative') ? keys.indexOf('alternative') : Number(expertColumn === 0);
  const columns = [...keys.keys()].filter((column) => keys[column] && column !== nameColumn && column !== expertColumn);
  const headings = columns.map((column) => header.cells[column]);

  const named: NamedRow[] = [];
  let weights: string[] = [];
  for (const row of rows.filter(({ cells }) => cells.some(Boolean))) {
    checkHeaded(row, header, nameColumn);
    const cells = columns.map((column) => row.cells[column] ?? '');
    const by = expertColumn < 0 ? expert : row.cells[expertColumn] || null;
    // A blank name continues the one above, as merged cells do.
    const alternative = row.cells[nameColumn] || (typeof by === 'string' && named.at(-1)?.alternative) || '';
    if (keyOf(alternative) === 'weight') weights = cells;
    else named.push({ line: row.line, alternative, expert: by, cells });
  }

  const merged = withNamedCells(study, headings, named);
  const columnOf = nameFinder(headings);
  const criteria = merged.criteria.map((each) => ({ ...each, weight: weights[columnOf(each.name)] || each.weight }));
  return { study: { ...merged, criteria }, doubts: [...rowDoubts(named), ...expertDoubts(named)] };
}

function titleDoubt({ cells, line }: Row): string {
  return `Row ${formatCount(line)}, ${quoted(cells.join(''))}, is passed over as a title.`;
}

/** A total or a remark in a list makes one more criterion or expert, which takes a share of the weight. */
function absenceDoubts({ criteria, experts }: TypedStudy, assessments: Section): string[] {
  const absent = (list: readonly { name: string }[], names: readonly string[]): string[] => {
    const found = new Set(names.map(nameFinder(list.map(({ name }) => name))));
    return list.filter((_, place) => !found.has(place)).map(({ name }) => quoted(name));
  };
  const named = listed(assessments, 'expert')!.flat().filter(Boolean);
  const advice = 'counts as unknown. Remove it if it is only a total or a remark.';
  return [
    ...absent(leavesOf(criteria), assessments.header.cells).map(
      (name) => `The criterion ${name} has no column, and so ${advice}`,
    ),
    ...(named.length > 0 ? absent(experts, named) : []).map(
      (name) => `The expert ${name} has no row among the assessments, and so ${advice}`,
    ),
  ];
}

function rowDoubts(rows: readonly NamedRow[]): string[] {
  return [...Map.groupBy(rows, ({ alternative }) => alternative)].flatMap(([name, own]) => {
    const start = `Row ${formatCount(own[0].line)}, ${quoted(name)}, is read as an alternative`;
    if (SUMMARY.test(name)) return `${start}. Remove it if it only sums up the others.`;
    return own.some(({ cells }) => cells.some(Boolean)) ? [] : `${start} with no assessments.`;
  });
}

/** A misspelt name makes one more expert or alternative, whose missing rows count as ignorance. */
function expertDoubts(rows: readonly NamedRow[]): string[] {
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
function measureDoubts({ criteria, experts, alternatives }: TypedStudy): string[] {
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
