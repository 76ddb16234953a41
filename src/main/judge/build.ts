import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import which from 'which';
import { inFile, Refusal } from '../../shared/fault';
import { MIB } from '../../shared/limits';
import { phrase } from '../../shared/phrase';
import { decode } from '../engine/text/decode';
import { readBounded, statIfThere } from '../files/read';
import { SOURCE_EXTENSIONS, type Language, type Placeholder } from './languages';
import type { Limits } from './limits';
import { beginningOf } from './run';
import type { Scratch } from './scratch';

const COMPILE_MS = 60_000;
/** Room under the stack's real end for what a runtime keeps there itself. */
const STACK_MARGIN_KIB = 1024;

export class CompileError extends Refusal {
  constructor(readonly words: string) {
    super(phrase('compileError', words));
  }
}

/** The command for a file that is not source code in any known language. */
export async function executableCommand(path: string): Promise<string[]> {
  const stats = await statIfThere(path);
  if (!stats) throw new Refusal(phrase('notFound'), { file: path });
  const mayRun = await access(path, constants.X_OK).then(
    () => true,
    () => false,
  );
  if (stats.isFile() && mayRun && (process.platform !== 'win32' || /\.exe$/i.test(path)))
    return [resolve(path)];
  throw new Refusal(phrase('notAProgram', SOURCE_EXTENSIONS.join(' ')), { file: path });
}

/** Builds a copy under a plain name, which no compiler trips over, and returns the command that runs it. */
export async function build(
  path: string,
  language: Language,
  limits: Limits,
  scratch: Scratch,
): Promise<string[]> {
  const bytes = await readBounded(path);
  const stem = language.stem?.(decode(bytes)) ?? 'main';
  const folder = scratch.newFolder();
  const source = join(folder, stem + extname(path).toLowerCase());
  await writeFile(source, bytes);

  const values: Record<Placeholder, string | number> = {
    source,
    folder,
    program: join(folder, process.platform === 'win32' ? 'main.exe' : 'main'),
    class: stem,
    stackBytes: limits.stackKib * 1024,
    stackHex: `0x${(limits.stackKib * 1024).toString(16)}`,
    stackKib: limits.stackKib - STACK_MARGIN_KIB,
    heapMib: limits.heapMib,
  };
  const command = async (template: readonly string[]): Promise<string[]> => {
    const [tool, ...args] = template.map((argument) =>
      argument.replace(/\{(\w+)\}/g, (whole, name: string) =>
        Object.hasOwn(values, name) ? String(values[name as Placeholder]) : whole,
      ),
    );
    const found = await which(tool, { nothrow: true });
    if (!found) throw new Refusal(phrase('missingTool', tool, language.install));
    return [resolve(found), ...args];
  };

  if (language.compile) {
    const words = await compile(await command(language.compile), folder, scratch).catch((error: unknown) => {
      throw inFile(path, error);
    });
    if (words !== undefined) throw new CompileError(words.replaceAll(source, () => basename(path)));
  }
  return command(language.run);
}

/** Returns the compiler's words if it failed. */
async function compile(command: string[], folder: string, scratch: Scratch): Promise<string | undefined> {
  const logPath = join(folder, 'compiler.log');
  const log = openSync(logPath, 'w');
  try {
    const mustStop = (_pid: number, clockMs: number): boolean =>
      clockMs > COMPILE_MS || fstatSync(log).size > 16 * MIB;
    const { exitCode, signal } = await scratch.execute(command, folder, ['ignore', log, log], mustStop);
    return exitCode === 0 ? undefined : beginningOf(logPath) || `${command[0]}: ${signal ?? exitCode}`;
  } finally {
    closeSync(log);
  }
}
