// Usage: with-electron [--headless] COMMAND...
// Runs a command once Electron can start. With --headless, Xvfb stands in for a missing display.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { ensureElectron, sandboxFlags } from '../src/main/cli/electron-binary';

const WINDOW_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'fonts-dejavu-core',
  'fonts-noto-cjk',
];
const XVFB_PACKAGES = ['xvfb', 'xauth'];

const has = (program: string): boolean => which.sync(program, { nothrow: true }) !== null;

function run([program, ...args]: string[]): number {
  // npm's commands are batch files on Windows, which only a shell runs.
  return spawnSync(program, args, { stdio: 'inherit', shell: process.platform === 'win32' }).status ?? 1;
}

function install(packages: string[]): void {
  const command = ['apt-get', 'install', '-y', '-qq', ...packages];
  if (process.getuid?.() !== 0 || !has('apt-get')) {
    throw new Error(`System packages are missing. On Debian or Ubuntu, run:\n  sudo ${command.join(' ')}`);
  }
  console.error(`Installing missing system packages: ${packages.join(' ')}`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  if (run(['apt-get', 'update', '-qq']) !== 0 || run(command) !== 0) throw new Error('apt-get failed.');
}

function main(args: string[]): number {
  const headless = args[0] === '--headless';
  const command = args.slice(headless ? 1 : 0);
  const electron = ensureElectron('node_modules/electron');
  if (command[0] === 'electron') command.push(...sandboxFlags);
  if (process.platform !== 'linux') return run(command);

  const needsXvfb = !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  if (needsXvfb && !headless) throw new Error('There is no display to open a window on.');
  const lacksLibraries = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout.includes('not found');
  const missing = [
    ...(lacksLibraries ? WINDOW_PACKAGES : []),
    ...(needsXvfb && !(has('xvfb-run') && has('xauth')) ? XVFB_PACKAGES : []),
  ];
  if (missing.length > 0) install(missing);
  return run(needsXvfb ? ['xvfb-run', '-a', '-s', '-screen 0 2880x1800x24', ...command] : command);
}

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
