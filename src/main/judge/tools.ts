import { delimiter, isAbsolute, join } from 'node:path';
import which from 'which';

/** An app started from the Finder does not get the shell's PATH. */
const HOMEBREW = process.platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : [];
/** Windows starts any other kind of file only through a shell. */
const WINDOWS_EXTENSIONS = '.EXE;.COM';

/** Whether the system can start this file as it is. */
export const executableAt = (path: string): string | undefined =>
  which.sync(path, { nothrow: true, pathExt: WINDOWS_EXTENSIONS }) ?? undefined;

/** Looks along PATH but, unlike Windows, never in the current folder: that may be somebody else's test set. */
export function findTool(name: string): string | undefined {
  if (isAbsolute(name)) return executableAt(name);
  const folders = (process.env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  for (const folder of [...folders.filter(isAbsolute), ...HOMEBREW]) {
    const found = executableAt(join(folder, name));
    if (found) return found;
  }
  return undefined;
}
