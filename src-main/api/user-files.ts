// Asking the user for a file to read, or a place to write. Each question answers null if the user backs out.
import { clipboard, type FileFilter } from 'electron';
import { UserError } from '#core/errors';
import { askWhatToOpen, askWhereToSave } from '../app/dialogs';
import { besideProject } from '../app/projects';
import type { TableInput } from '../files/table-file';
import type { FileHandle } from './contract';
import type { Host } from './host';

export const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] };

export async function chooseFile(host: Host, title: string, filters: FileFilter[]): Promise<FileHandle | null> {
  const path = await askWhatToOpen(host.window, title, filters);
  return path === null ? null : host.grant(path);
}

/** Suggests a file beside the project, called `name` with the filter's first extension. */
export function chooseExportPath(host: Host, title: string, name: string, filter: FileFilter): Promise<string | null> {
  return askWhereToSave(host.window, title, besideProject(host.session, `${name}.${filter.extensions[0]}`), filter);
}

/** The clipboard's text, in place of a file. `advice` says what to copy if there is none. */
export async function clipboardAsFile(advice: string): Promise<TableInput> {
  const text = await clipboard.readText();
  if (text.trim() === '') throw new UserError(`The clipboard holds no text. ${advice}`);
  return { name: 'Clipboard', text };
}
