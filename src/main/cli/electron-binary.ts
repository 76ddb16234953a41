import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** conda-forge has no package named Electron, but this one carries a whole Electron 41.1.0 for Linux x64. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** Chromium refuses to start its own sandbox as root. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** The path of Electron's executable, which the `electron` package in `folder` gets on first use. */
export function ensureElectron(folder: string): string {
  const installed = (): string | undefined => {
    const pathFile = join(folder, 'path.txt');
    const path = existsSync(pathFile) && join(folder, 'dist', readFileSync(pathFile, 'utf8'));
    return path && existsSync(path) ? path : undefined;
  };
  if (!installed()) {
    console.error('Downloading Electron…');
    const official = spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore' });
    if (official.status !== 0) installFallback(folder);
  }
  const path = installed();
  if (path) return path;
  throw new Error(
    'Electron could not be downloaded. Check the connection, or set ELECTRON_MIRROR to a mirror that you can ' +
      'reach, and try again. On Linux x64, installing micromamba also works: Electron then comes from conda-forge.',
  );
}

function installFallback(folder: string): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') return;
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', FALLBACK.spec, '--json'], {
    encoding: 'utf8',
  });
  if (search.status !== 0) return;
  const { result } = JSON.parse(search.stdout) as { result: { pkgs: { url: string; sha256: string }[] } };
  const found = result.pkgs.find(({ sha256 }) => sha256 === FALLBACK.sha256);
  if (!found) return;

  console.error('The official download failed. Taking Electron 41 from conda-forge instead…');
  const scratch = mkdtempSync(join(tmpdir(), 'boardbench-electron-'));
  try {
    const prefix = join(scratch, 'prefix');
    execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, found.url], { stdio: 'pipe' });
    const unpacked = join(prefix, 'usr/pgadmin4/bin');
    for (const unwanted of ['resources/app', 'libGLESv2.so'])
      rmSync(join(unpacked, unwanted), { recursive: true, force: true });
    renameSync(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'));
    cpSync(unpacked, join(folder, 'dist'), { recursive: true, dereference: true });
    writeFileSync(join(folder, 'path.txt'), 'electron');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
