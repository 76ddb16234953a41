import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import { statIfThere } from '../files/read';
import { isLitter, requireFileCount, type ListedFile } from './listing';
import { fileSource } from './test-set';

/** Every file below a folder. A link to a folder is listed, not followed, so there can be no cycle. */
export async function listFolder(root: string): Promise<ListedFile[]> {
  const folders = [''];
  const names: string[] = [];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const name = folder + entry.name;
      if (isLitter(name)) continue;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (entry.isFile() || entry.isSymbolicLink()) names.push(name);
      requireFileCount(names.length + folders.length);
    }
  }
  const describe = async (name: string): Promise<ListedFile> => {
    const path = join(root, name);
    return { ...fileSource(path, name), size: (await statIfThere(path))?.size ?? 0 };
  };
  return pMap(names, describe, { concurrency: 16 });
}
