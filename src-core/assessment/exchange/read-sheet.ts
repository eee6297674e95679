// A study as a sheet: lists of grades, criteria and experts, each under its own headings, and then the assessments.
import { rowFault, UserError } from '../../base/errors';
import { leavesOf, nameFinder, type Criterion, type Grade, type TypedStudy } from '../../catalogue/assessment-sheet';
import { formatList, quoted } from '../../catalogue/wording';
import type { Row } from '../../formats/import/row';
import { NOUNS } from '../faults';
import { checkStudySize } from '../settings';
import { withSharedCriteria, type ImportedStudy } from './document';
import { absenceDoubts, expertDoubts, measureDoubts, passedOver, rowDoubts } from './doubts';
import { withNamedCells, type NamedRow } from './merge';
import { checkHeaded, keyOf, listed, namesTotal, sectionsOf, type Section } from './sections';

export function isAlternativeHeading(heading: string): boolean {
  return keyOf(heading) === 'alternative';
}

/** What the sheet leaves out is taken from the `present` study, if there is one. */
export function studyFromRows(rows: readonly Row[], present?: TypedStudy): ImportedStudy {
  const { sections, titles, totals } = sectionsOf(rows);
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
    doubts: [
      ...titles.map((row) => passedOver(row, 'title')),
      ...totals.map((row) => passedOver(row, 'total')),
      ...doubts,
      ...absenceDoubts(whole, assessments),
      ...measureDoubts(whole),
    ],
  };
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
  const leafOf = nameFinder(leavesOf(study.criteria).map(({ name }) => name));
  const addsUpWeights = (column: number): boolean =>
    namesTotal(keys[column]) &&
    leafOf(header.cells[column]) < 0 &&
    rows.every(({ cells }) => !cells[column] || keyOf(cells[nameColumn] ?? '') === 'weight');
  const columns = [...keys.keys()].filter(
    (column) => keys[column] && column !== nameColumn && column !== expertColumn && !addsUpWeights(column),
  );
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
