import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../../engine/base/user-error.ts';
import type { FileAccess } from '../../files/file-access.ts';
import { EXTENSIONS } from '../../files/dialogs.ts';
import { readDataFile, replaceFile } from '../../files/disk.ts';
import { listDirectory } from '../../files/listing.ts';
import { defineRoute } from '../route.ts';

const extensions = z.array(z.enum(EXTENSIONS)).readonly();
const request = z
  .object({ mode: z.enum(['open', 'save', 'folder']), extensions, name: z.string().optional() })
  .refine(({ mode, extensions }) => mode === 'folder' || extensions.length > 0);
const file = z.object({ path: z.string().min(1) });

/** Throws if native dialogs are available, so that the page cannot select paths itself. */
function requirePicker(files: FileAccess): void {
  if (files.dialog) throw UserError.usage('system:bad-request', { detail: 'files/dialog' });
}

export default {
  hasDialogs: defineRoute(z.null(), (_, { files }) => files.dialog !== undefined),

  /** The system's dialog. Null if it is cancelled. */
  dialog: defineRoute(request, async (dialogRequest, { files }) => {
    const selectedPath = await files.dialog?.({ ...dialogRequest, folder: files.initialDirectory });
    return selectedPath ? files.grantAccess(selectedPath, dialogRequest) : null;
  }),

  list: defineRoute(
    z.object({ folder: z.string().optional(), extensions }),
    ({ folder: directory, extensions }, { files }) => {
      requirePicker(files);
      return listDirectory(directory ?? files.initialDirectory, extensions);
    },
  ),

  isFolder: defineRoute(file, ({ path }, { files }) => {
    requirePicker(files);
    return stat(path).then(
      (stats) => stats.isDirectory(),
      () => false,
    );
  }),

  /** Grants access to the path selected in the built-in picker. */
  pick: defineRoute(request.and(file), ({ path, ...dialogRequest }, { files }) => {
    requirePicker(files);
    return files.grantAccess(path, dialogRequest);
  }),

  takeOpened: defineRoute(z.null(), (_, { files }) => files.takePendingFile()),

  recent: defineRoute(z.null(), (_, { files }) =>
    files.listRecent().map((path) => ({ path, name: basename(path), exists: existsSync(path) })),
  ),

  forget: defineRoute(file, ({ path }, { files }) => files.removeRecent(path)),

  readModel: defineRoute(file, async ({ path }, { files, models }) => {
    const model = await models.read(files.requireAccess(path));
    files.addRecent(model.path);
    return model;
  }),

  saveModel: defineRoute(
    file.extend({ text: z.string(), stamp: z.string().optional() }),
    async (input, { files, models }) => {
      const model = await models.save(files.requireAccess(input.path), input.text, input.stamp);
      files.addRecent(model.path);
      return model;
    },
  ),

  /** Resumes watching the file of a draft restored after a restart. */
  watchModel: defineRoute(file.extend({ stamp: z.string() }), ({ path, stamp }, { files, models }) =>
    models.watch({ path: files.requireAccess(path), stamp }),
  ),

  read: defineRoute(file, ({ path }, { files }) => readDataFile(files.requireAccess(path))),

  write: defineRoute(
    file.extend({ content: z.union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)]) }),
    ({ path, content }, { files }) => replaceFile(files.requireAccess(path), content),
  ),
};
