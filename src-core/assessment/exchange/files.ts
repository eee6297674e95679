import type { Context } from '../../base/context';
import { UserError } from '../../base/errors';
import type { TypedStudy } from '../../catalogue/assessment-sheet';
import { quoted } from '../../catalogue/wording';
import { writeDelimitedRows } from '../../formats/export/delimited';
import { writeWorkbookRows } from '../../formats/export/workbook';
import { delimitedRows, wholeText, workbookRows } from '../../formats/import/plain-rows';
import { isFilled } from '../../formats/import/row';
import { isWorkbook } from '../../formats/import/signatures';
import { peek, type Source } from '../../formats/import/source';
import { parseJson, startsAsJson } from '../../formats/json';
import { documentOf, studyFromDocument, type ImportedStudy } from './document';
import { studyFromRows } from './read-sheet';
import { listHeadedBy } from './sections';
import { rowsOfStudy } from './write-sheet';

export type StudyFormat = 'json' | 'csv' | 'xlsx';

const MOST_MEGABYTES = 50;

/** A lone heading cannot tell which mark separates the values. */
function isHeader(cells: readonly string[]): boolean {
  return cells.filter(isFilled).length > 1 && listHeadedBy(cells) !== undefined;
}

/** Reads JSON, a workbook or delimited text, whichever the content is. A sheet may lean on the `present` study. */
export async function importStudy(
  file: Source,
  { encoding, present }: { encoding?: string; present?: TypedStudy },
  context: Context,
): Promise<ImportedStudy> {
  try {
    if (file.size > MOST_MEGABYTES * 1e6) throw new UserError(`An assessment can have at most ${MOST_MEGABYTES} MB.`);
    const [start, whole] = await peek(file);
    if (isWorkbook(start)) {
      const { sheets, rows } = await workbookRows(whole, [isHeader], context);
      const { study, doubts } = studyFromRows(rows, present);
      const unread = sheets.slice(1).map((name) => `The sheet ${quoted(name)} is not read, only ${quoted(sheets[0])}.`);
      return { study, doubts: [...unread, ...doubts] };
    }
    const text = await wholeText(whole, encoding, context);
    return startsAsJson(text)
      ? studyFromDocument(parseJson(text))
      : studyFromRows(delimitedRows(text, isHeader), present);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Cannot import ${quoted(file.name)}. ${error.message}`) : error;
  }
}

/** Whether a file is meant as a study, sound or not, and not as a table or as sources of evidence. */
export async function holdsStudy(file: Source, context: Context): Promise<boolean> {
  if (file.size > MOST_MEGABYTES * 1e6) return false;
  try {
    const [start, whole] = await peek(file);
    if (isWorkbook(start)) return (await workbookRows(whole, [isHeader], context)).sheets.length > 0;
    // The headings are ASCII, so an encoding that takes any byte will do. A byte order mark overrules it.
    const text = await wholeText(whole, 'windows-1252', context);
    return startsAsJson(text) ? /"alternatives"\s*:/.test(text) : delimitedRows(text, isHeader).length > 0;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

export async function writeStudy(study: TypedStudy, format: StudyFormat): Promise<string | Uint8Array> {
  if (format === 'json') return `${JSON.stringify(documentOf(study), null, 2)}\n`;
  const rows = rowsOfStudy(study);
  return format === 'csv' ? writeDelimitedRows(rows) : writeWorkbookRows('Assessment', rows);
}
