// Cells from the clipboard, or from a table of the project.
import { UserError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { asCell, leavesOf, nameFinder, withEdits, type TypedStudy } from '../../catalogue/assessment-sheet';
import { counted } from '../../catalogue/wording';
import { cellText, columnById, columnsById, objectName, rowCount, type Table } from '../../table/table';
import { checkStudySize } from '../settings';
import { withNamedCells } from './merge';
import { isAlternativeHeading, withAssessmentRows } from './read-sheet';

/** A cell of one expert's sheet, counted as `withEdits` counts. */
export interface SheetPlace {
  expert: number;
  row: number;
  column: number;
}

/** Which columns of a table go where. */
export interface Filling {
  /** Null names the alternatives as the table names its objects. */
  nameId: number | null;
  /** Null gives every row to one expert. */
  expertId: number | null;
  expert: number;
  columnIds: number[];
}

/** Cells under headings go by their names, wherever they are pasted. Others go from the place on, and add rows. */
export function withPasted(study: TypedStudy, block: readonly (readonly string[])[], place: SheetPlace): TypedStudy {
  const leaves = leavesOf(study.criteria);
  const leafOf = nameFinder(leaves.map(({ name }) => name));
  const copied = block.map((cells) => cells.map(asCell));
  // A title may stand above the headings.
  const top = copied.findIndex((cells) => cells.filter(Boolean).length > 1);
  const isHeadings = ([first, ...others]: string[]): boolean =>
    isAlternativeHeading(first) || others.some((text) => (leaves.length > 0 ? leafOf(text) >= 0 : text !== ''));
  const skipped = top > 0 && copied.findIndex(isHeadings) === top ? top : 0;
  const rows = copied.slice(skipped);
  const [corner, ...rest] = rows[0];
  if (rows.length > 1 && rows[0].every((heading) => leafOf(heading) >= 0)) {
    return withPlacedCells(study, rows.slice(1), place, (column) => 1 + leafOf(rows[0][column]));
  }
  const isNamedCorner = place.column === 0 && (corner === '' || isAlternativeHeading(corner) || leaves.length === 0);
  if (rows.length > 1 && rest.length > 0 && (isNamedCorner || rest.some((heading) => leafOf(heading) >= 0))) {
    const [header, ...body] = rows.map((cells, at) => ({ cells, line: skipped + at + 1 }));
    return withAssessmentRows(study, header, body, place.expert).study;
  }

  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const room = 1 + leaves.length - place.column;
  if (width > room) {
    throw new UserError(
      `The copied cells are ${counted(width, 'column')} wide, and ${room} fit from here. ` +
        'Add criteria, or copy the cells with their headings and the alternatives’ names.',
    );
  }
  return withPlacedCells(study, rows, place, (column) => place.column + column);
}

function withPlacedCells(
  study: TypedStudy,
  rows: readonly string[][],
  { expert, row: top }: SheetPlace,
  columnOf: (column: number) => number,
): TypedStudy {
  const { criteria, experts } = study;
  checkStudySize({ criteria: criteria.length, experts: experts.length, alternatives: top + rows.length });
  const edits = rows.flatMap((texts, down) =>
    texts.map((text, across) => ({ row: top + down, column: columnOf(across), text })),
  );
  // One expert's blank must not wipe a measurement that they all share.
  const leaves = leavesOf(criteria);
  const kept = edits.filter(({ column, text }) => text || experts.length < 2 || !leaves[column - 1]?.isShared);
  return { ...study, alternatives: withEdits(study, expert, kept) };
}

/** A copy of the table as it is now: each row is an alternative, and each chosen column a criterion. */
export function withTable(
  study: TypedStudy,
  table: Table,
  { nameId, expertId, expert, columnIds }: Filling,
): TypedStudy {
  const rows = rowCount(table);
  // Each expert may have a row for an alternative, and so may all of them together.
  const fewest = expertId === null ? rows : Math.ceil(rows / (LIMITS.experts + 1));
  checkStudySize({ alternatives: fewest, criteria: columnIds.length });
  const columns = columnsById(table, columnIds);
  const [names, experts] = [nameId, expertId].map((id) => (id === null ? null : columnById(table, id)));
  return withNamedCells(
    study,
    columns.map(({ name }) => name),
    Array.from({ length: rows }, (_, row) => ({
      line: row + 1,
      alternative: names ? (cellText(names, row) ?? '') : objectName(table, row),
      expert: experts ? cellText(experts, row) : expert,
      cells: columns.map((column) => cellText(column, row) ?? ''),
    })),
  );
}
