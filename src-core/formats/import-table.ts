import { stretchOf, type Context } from '../context';
import { UserError } from '../errors';
import { quoted } from '../wording';
import { finishTable } from './finish';
import type { Imported, ImportOptions } from './options';
import { readText } from './read-text';
import { peek, type Source } from './source';
import { isWorkbook } from './workbook-signature';

/** The share of the progress that reading takes; finishing takes the rest. */
const READING = 0.9;

/** Makes a table of a file's bytes, named after the file. The reader of a format gives a draft, which is then finished. */
export async function importTable(source: Source, options: ImportOptions, context: Context): Promise<Imported> {
  try {
    const [start, whole] = await peek(source);
    if (!isWorkbook(start) && options.sheet !== undefined)
      throw new UserError('It is not a workbook, so it has no sheets.');
    // The libraries for workbooks take longer to load than a small text takes to read.
    const read = isWorkbook(start) ? (await import('./workbook')).readWorkbook : readText;
    const draft = await read(whole, options, stretchOf(context, 0, READING));
    return finishTable(source.name.replace(/(?<=.)\.[^.]*$/, ''), draft, options, stretchOf(context, READING, 1));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Cannot import ${quoted(source.name)}. ${error.message}`) : error;
  }
}
