import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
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
      else names.push(name);
      requireFileCount(names.length + folders.length);
    }
  }
  const describe = async (name: string): Promise<ListedFile> => {
    const path = join(root, name);
    const stats = await statIfThere(path);
    if (!stats || stats.isFile()) return { ...fileSource(path, name), size: stats?.size ?? 0 };
    // Reading a pipe or a device could wait for ever.
    return {
      name,
      size: 0,
      read: () => Promise.reject(new Refusal(phrase('notAPlainFile'), { file: name })),
    };
  };
  return pMap(names, describe, { concurrency: 16 });
}
