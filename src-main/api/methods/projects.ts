import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { askWhereToSave, PROJECT_FILES } from '../../app/dialogs';
import type { Place } from '../../app/place';
import { preferences } from '../../app/preferences';
import { closeProjectIn, createProjectIn, freeProjectPath, openExampleIn, openProjectIn } from '../../app/projects';
import { exampleIdSchema, EXAMPLES } from '../../examples/catalogue';
import { method, type Host } from '../host';
import { chooseFile } from '../user-files';

export const welcome = method(z.void(), (host) => ({
  recent: preferences.recent.filter(existsSync).map((path) => ({ ...host.grant(path), folder: dirname(path) })),
  examples: exampleIdSchema.options.map((id) => ({ id, ...EXAMPLES[id] })),
}));

/** Answers whether a project was made: the user may back out of the dialog. */
export const newProject = method(z.void(), async ({ window, session }) => {
  const path = await askWhereToSave(window, 'New project', freeProjectPath('Untitled'), PROJECT_FILES);
  if (path) await createProjectIn(session, path);
  return path !== null;
});

export const chooseProject = method(z.void(), (host) => chooseFile(host, 'Open project', [PROJECT_FILES]));

/** Answers where the user last was in it. */
export const openProject = method(z.object({ fileId: z.int() }), async (host, { fileId }) => {
  const path = host.pathOf(fileId);
  const place: Place | undefined = preferences.places[path];
  await openProjectIn(host.session, path);
  return place;
});

export const openExample = method(z.object({ id: exampleIdSchema }), ({ session }, { id }) =>
  openExampleIn(session, id),
);

export const closeProject = method(z.void(), ({ session }) => closeProjectIn(session));

export const saveCopy = method(z.void(), (host) => writeCopy(host, 'Save a copy'));

/** Saves a copy and goes on in it, for when the project's own file takes no more changes. */
export const saveElsewhere = method(z.void(), async (host) => {
  const path = await writeCopy(host, 'Save elsewhere');
  if (path) await openProjectIn(host.session, path);
  return path;
});

/** Undo or redo within the text field that has the focus. */
export const revertTyping = method(z.enum(['undo', 'redo']), ({ window }, direction) =>
  window.webContents[direction](),
);

async function writeCopy({ window, session }: Host, title: string): Promise<string | null> {
  const path = await askWhereToSave(window, title, freeProjectPath(`${session.outline?.name} copy`), PROJECT_FILES);
  if (path) await session.store.call('saveCopy', path);
  return path;
}
