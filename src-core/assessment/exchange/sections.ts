// Cuts a sheet into its lists: the grades, the criteria, the experts and the assessments, each under its own headings.
import { rowFault, UserError } from '../../base/errors';
import { asCell, type TypedStudy } from '../../catalogue/assessment-sheet';
import { formatCount, quoted } from '../../catalogue/wording';
import { extentOf, type Row } from '../../formats/import/row';
import { NOUNS } from '../faults';

type List = keyof TypedStudy;

export interface Section {
  header: Row;
  rows: Row[];
}

const SINGULARS = new Map([...Object.entries(NOUNS), ...Object.entries({ utilities: 'utility', weights: 'weight' })]);
const HEADINGS = {
  grades: '“grade” and “utility”',
  criteria: '“criterion”, “parent”, “weight” and the grades',
  experts: '“expert” and “weight”',
};

export function keyOf(heading: string): string {
  const key = asCell(heading).toLowerCase();
  return SINGULARS.get(key) ?? key;
}

export function namesTotal(name: string): boolean {
  return /^((grand |sub-?)?totals?|sum)( (of )?weights?)?:?$/i.test(name);
}

/** The cells of each row under these headings. One that is absent gives blanks. */
export function listed(section: Section | undefined, ...headings: string[]): string[][] | undefined {
  const columns = headings.map((heading) => section?.header.cells.map(keyOf).indexOf(heading) ?? -1);
  return section?.rows.map(({ cells }) => columns.map((column) => cells[column] ?? ''));
}

/** The list that a row is the headings of, if any. */
export function listHeadedBy(cells: readonly string[]): List | undefined {
  const keys = cells.map(keyOf).filter(Boolean);
  const hasOnly = (first: string, second: string): boolean =>
    keys.includes(first) && keys.every((key) => key === first || key === second);
  if (keys.length > 1 && keys.includes('alternative')) return 'alternatives';
  if (keys.includes('criterion') && (keys.includes('weight') || keys.includes('parent'))) return 'criteria';
  if (hasOnly('grade', 'utility')) return 'grades';
  return hasOnly('expert', 'weight') ? 'experts' : undefined;
}

/** The lists of a sheet, and the rows that are passed over as their titles and totals. */
export function sectionsOf(given: readonly Row[]): { sections: Map<List, Section>; titles: Row[]; totals: Row[] } {
  const rows = given
    .map(({ cells, line }) => ({ cells: cells.slice(0, extentOf(cells)).map(asCell), line }))
    .filter(({ cells }) => cells.length > 0);
  const sections = new Map<List, Section>();
  const titles: Row[] = [];
  let open: Section | undefined;
  for (const row of rows) {
    const list = listHeadedBy(row.cells);
    if (!list) {
      open?.rows.push(row);
      continue;
    }
    const earlier = sections.get(list);
    if (open && open !== earlier) titles.push(...open.rows.splice(titleStart(open, list)));
    if (!earlier || earlier.rows.length === 0) sections.set(list, (open = { header: row, rows: [] }));
    else if (earlier.header.cells.join() === row.cells.join()) open = earlier;
    else {
      throw rowFault(
        row.line,
        `starts the ${list} again, after row ${formatCount(earlier.header.line)}. Join the two.`,
      );
    }
  }
  if (!sections.has('alternatives')) {
    throw new UserError(
      'No row has the heading “alternative” and, beside it, the names of criteria. ' +
        'Add those and, in a text file, separate the values with commas, semicolons or tabs.',
    );
  }
  for (const list of ['grades', 'criteria', 'experts'] as const) {
    if (!sections.has(list)) checkNotMisheaded(rows, list, sections);
  }
  const totals = [...takeTotals(sections, 'criteria'), ...takeTotals(sections, 'experts')];
  for (const [list, { header, rows: own }] of sections) {
    if (own.length === 0) throw rowFault(header.line, `has the headings of the ${list}, but none follow. Add them.`);
    for (const row of own) checkHeaded(row, header);
  }
  return { sections, titles, totals };
}

/** Takes out the rows that add up a list's weights. A “Total” that is assessed, assesses or has children stays. */
function takeTotals(sections: Map<List, Section>, list: 'criteria' | 'experts'): Row[] {
  const [section, assessments] = [sections.get(list), sections.get('alternatives')!];
  if (!section) return [];
  const uses =
    list === 'experts' ? listed(assessments, 'expert')! : [assessments.header.cells, ...listed(section, 'parent')!];
  const used = new Set(uses.flat().map(keyOf));
  const isTotal = listed(section, NOUNS[list])!.map(([name]) => namesTotal(name) && !used.has(keyOf(name)));
  const totals = section.rows.filter((_, at) => isTotal[at]);
  section.rows = section.rows.filter((_, at) => !isTotal[at]);
  return totals;
}

function filledOf({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** Where the `next` list's title starts among a list's rows: lone cells that an empty row sets off, or its very name. */
function titleStart({ header, rows }: Section, next: List): number {
  const isLone = (row: Row): boolean => filledOf(row).length === 1;
  const gap = rows.findIndex(({ line }, at) => at > 0 && line > rows[at - 1].line + 1);
  const isSetOff = gap > 0 && rows.slice(gap).every((row, at) => isLone(row) && row.line === rows[gap].line + at);
  // A gap means nothing in a sheet that has one after every row.
  if (isSetOff && rows[0].line === header.line + 1) return gap;
  const last = rows.at(-1);
  return last && isLone(last) && keyOf(filledOf(last)[0]) === NOUNS[next] ? rows.length - 1 : rows.length;
}

/** Headings such as “grade, value” would pass for a title, or for a row of the list above. */
function checkNotMisheaded(rows: readonly Row[], list: keyof typeof HEADINGS, sections: Map<List, Section>): void {
  const headers = new Set([...sections.values()].map(({ header }) => header));
  const firstHeaded = Math.min(...[...headers].map(({ line }) => line));
  const misheaded = rows.find((row, at) => {
    const [first, ...rest] = filledOf(row);
    const standsApart = row.line < firstHeaded || row.line > (rows[at - 1]?.line ?? 0) + 1;
    const hasWords = rest.length > 0 && rest.every((cell) => /^\p{L}/u.test(cell));
    const hasRows = rows.at(at + 1)?.line === row.line + 1 && !headers.has(rows[at + 1]);
    return keyOf(first) === NOUNS[list] && hasWords && standsApart && hasRows && !headers.has(row);
  });
  if (!misheaded) return;
  throw rowFault(misheaded.line, `seems to head the ${list}, whose headings are ${HEADINGS[list]}. Use only those.`);
}

export function checkHeaded({ cells, line }: Row, header: Row, except = -1): void {
  const stray = cells.find((cell, column) => cell && column !== except && !header.cells[column]);
  if (stray === undefined) return;
  const advice =
    'Give its column one or, if a value holds the separator as “good 0.6, fair 0.3” may, put it in quotes.';
  throw rowFault(line, `has ${quoted(stray)} under no heading. ${advice}`);
}
