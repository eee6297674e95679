// A workbook is a zip archive of XML parts (ECMA-376). They are checked and prepared here, before they are parsed.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { UserError } from '../errors';
import { grouped } from '../wording';
import { isCompoundFile } from './workbook-signature';

/** A part is parsed as one string, and a string ends near 512 MB. */
const MOST_WORKBOOK_BYTES = 500e6;
/** The parser fills in the whole rectangle from A1 to the furthest value. */
const MOST_SPANNED_CELLS = 50e6;
const MOST_ROWS = 2 ** 20;
const HEAD_BYTES = 2 ** 20;
const HEAD_ROWS = 30;
/** Starts the text of a cell that holds an error. It is a noncharacter, so no real text does. */
export const ERROR_MARK = '\uFDD0';

const ENCRYPTED = [...'EncryptedPackage'].join('\0');

const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
const OTHER_PART = /^xl\/([^/]+\.xml|_rels\/workbook\.xml\.rels)$/;
const ROW_END = /<\/(\w+:)?row>/g;
const ROW_NUMBER = /<(?:\w+:)?row\s[^<>]*?\br="(\d+)"/g;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g;
const ERROR_CELL = /\st="e"([^<>/]*>\s*(?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?\s*)?<(?:\w+:)?v>)/g;
const UNCALCULATED_CELL = /<c (r="\w+")(?: s="\d+")?(?: t="n")?><f\b[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g;

export type Parts = Record<string, Uint8Array>;

export function checkWorkbookSize(bytes: number): void {
  if (bytes <= MOST_WORKBOOK_BYTES) return;
  throw new UserError(
    `It unpacks to more than ${grouped(MOST_WORKBOOK_BYTES / 1e6)} MB, the most that Discern reads of a workbook. ` +
      'Save the sheet as CSV.',
  );
}

export function damagedWorkbook(): UserError {
  return new UserError('The workbook is damaged or incomplete. Open it in a spreadsheet, and save it again.');
}

/** The archive's directory gives the sizes beforehand, and no part is unpacked past the size given for it. */
export function unpack(bytes: Uint8Array): Parts {
  if (isCompoundFile(bytes)) {
    throw new UserError(
      strFromU8(bytes, true).includes(ENCRYPTED)
        ? 'It is a password-protected workbook. Save a copy without the password.'
        : 'It is an old Excel workbook (.xls), or another old Office file. Save it as .xlsx or CSV.',
    );
  }
  const sizes: number[] = [];
  let hasWorkbook = false;
  const isWanted = (name: string): boolean => SHEET_PART.test(name) || OTHER_PART.test(name);
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (isWanted(name)) sizes.push(originalSize);
        hasWorkbook ||= name === 'xl/workbook.xml';
        return false;
      },
    });
    if (!hasWorkbook) {
      throw new UserError('It is an archive, but not an .xlsx workbook. Unpack it, or save the table as .xlsx or CSV.');
    }
    checkWorkbookSize(sizes.reduce((sum, size) => sum + size));
    return unzipSync(bytes, { filter: ({ name }) => isWanted(name) });
  } catch (error) {
    throw error instanceof UserError ? error : damagedWorkbook();
  }
}

export interface Packed {
  archive: Uint8Array;
  /** Whether no sheet was cut short. */
  isWhole: boolean;
  cellCount: number;
}

/** An archive for the parser, of whole sheets or of their first rows. */
export function pack(parts: Parts, extent: 'heads' | 'whole'): Packed {
  const prepared = { ...parts };
  let isWhole = true;
  let cellCount = 0;
  for (const name of Object.keys(parts).filter((part) => SHEET_PART.test(part))) {
    const head = extent === 'heads' ? headOf(parts[name]) : undefined;
    const xml = head ?? strFromU8(parts[name]);
    isWhole &&= head === undefined;
    cellCount += countCells(xml);
    prepared[name] = strToU8(markErrors(xml));
  }
  return { archive: zipSync(prepared, { level: 0 }), isWhole, cellCount };
}

/** Undefined for a sheet that is short anyway. */
function headOf(sheet: Uint8Array): string | undefined {
  for (let length = HEAD_BYTES; length < sheet.length; length *= 2) {
    const xml = strFromU8(sheet.subarray(0, length));
    const ends = [...xml.matchAll(ROW_END)];
    if (ends.length < HEAD_ROWS) continue;
    const { index, 0: tag, 1: prefix = '' } = ends.at(-1)!;
    return `${xml.slice(0, index)}${tag}</${prefix}sheetData></${prefix}worksheet>`;
  }
  return undefined;
}

/** The parser would give an error, and a formula with no stored result, as an empty cell. */
function markErrors(xml: string): string {
  return xml
    .replace(ERROR_CELL, ` t="str"$1${ERROR_MARK}`)
    .replace(UNCALCULATED_CELL, `<c $1 t="str"><v>${ERROR_MARK}a formula with no saved result</v></c>`);
}

function countCells(xml: string): number {
  let [count, rows, columns] = [0, 0, 0];
  for (const [, row] of xml.matchAll(ROW_NUMBER)) if (Number(row) > MOST_ROWS) throw damagedWorkbook();
  for (const [, letters, row] of xml.matchAll(FILLED_CELL)) {
    let column = 0;
    for (let at = 0; at < letters.length; at++) column = 26 * column + letters.charCodeAt(at) - 64;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
    count++;
    if (rows > MOST_ROWS || rows * columns > MOST_SPANNED_CELLS) {
      throw new UserError(
        `A sheet reaches to cell ${letters}${row}, and so spans more than ${grouped(MOST_SPANNED_CELLS)} cells. ` +
          'Delete stray cells, or save the sheet as CSV.',
      );
    }
  }
  return count;
}
