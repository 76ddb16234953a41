import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';
import { collect, requireFileSize } from '../files/read';
import { isLitter, requireFileCount, type ListedFile } from './listing';

export async function listZip(path: string): Promise<{ files: ListedFile[]; close: () => void }> {
  const zip = await asZip(() => yauzl.openPromise(path, { decodeStrings: false, autoClose: false }));
  try {
    requireFileCount(zip.entryCount);
    const files: ListedFile[] = [];
    await asZip(async () => {
      for await (const entry of zip.eachEntry()) {
        const written = nameOf(entry);
        if (yauzl.validateFileName(written) !== null) throw new Refusal(phrase('entryOutsideZip', written));
        const name = posix.normalize(written);
        if (name.endsWith('/') || isLitter(name)) continue;
        files.push({
          name,
          size: entry.uncompressedSize,
          read: () => asZip(() => readEntry(zip, entry), name),
        });
      }
    });
    return { files, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** A zip need not say how its names are encoded. macOS writes UTF-8, and Chinese Windows GBK. */
function nameOf({ fileNameRaw }: Entry): string {
  return new TextDecoder(isUtf8(fileNameRaw) ? 'utf-8' : 'gbk').decode(fileNameRaw).replaceAll('\\', '/');
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  requireFileSize(entry.uncompressedSize);
  const bytes = await collect(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error('wrong checksum');
  return bytes;
}

/** Blames the zip for whatever is neither a refusal nor the file system's doing. */
async function asZip<Result>(work: () => Promise<Result>, file?: string): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal || 'syscall' in Object(error)) throw error;
    throw new Refusal(phrase('badZip', (error as Error).message), { file });
  }
}
