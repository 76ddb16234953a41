import { counted, grouped, type Messages, type Words } from './words';

export const judging = {
  missingTool: (tool: string, install: Words) => ({
    en: `"${tool}" is not on your PATH. Install ${install.en}, or name another command in languages.json.`,
    zh: `在 PATH 中找不到“${tool}”。请安装${install.zh}，或在 languages.json 中指定其他命令。`,
  }),
  installGcc: {
    en: "GCC (g++ on Debian and Ubuntu, Xcode's command line tools on macOS, MinGW-w64 on Windows)",
    zh: ' GCC（Debian 和 Ubuntu 上为 g++，macOS 上为 Xcode 命令行工具，Windows 上为 MinGW-w64）',
  },
  installPython: { en: 'Python 3', zh: ' Python 3' },
  installJava: { en: 'a Java Development Kit', zh: ' JDK' },
  installNode: { en: 'Node.js', zh: ' Node.js' },
  notAProgram: (extensions: string) => ({
    en: `This is neither an executable nor a source file (${extensions}).`,
    zh: `这既不是可执行文件，也不是源文件（${extensions}）。`,
  }),
  scriptFromWindows: {
    en: 'Its #! line has a Windows line end (CRLF) or a byte-order mark, so it cannot start. Save it with LF and no mark.',
    zh: '它的 #! 行带有 Windows 换行符（CRLF）或字节顺序标记，因此无法启动。请以 LF 换行、不带标记的格式保存。',
  },
  missingInterpreter: (path: string) => ({
    en: `Its #! line names ${path}, which is missing or not executable.`,
    zh: `它的 #! 行指定的 ${path} 不存在或不可执行。`,
  }),
  neverStarted: (cause: string) => ({
    en: `The program could not be started (${cause}).`,
    zh: `程序无法启动（${cause}）。`,
  }),
  badLanguages: (detail: string) => ({
    en: `These settings cannot be used: ${detail}`,
    zh: `无法使用这些设置：${detail}`,
  }),
  compileError: (words: string) => ({ en: `It does not compile:\n${words}`, zh: `编译失败：\n${words}` }),
  compilerStopped: {
    en: 'The compiler took too long, and was stopped.',
    zh: '编译时间过长，已被终止。',
  },

  testsPassed: (verdict: string, passed: number, tests: number) => ({
    en: `${verdict}: ${grouped(passed)} of ${counted(tests, 'test')} passed`,
    zh: `${verdict}：${grouped(tests)} 个测试点中通过了 ${grouped(passed)} 个`,
  }),
  usedTooMuchTime: (limit: number) => ({
    en: `It used more than ${grouped(limit)} ms of CPU time.`,
    zh: `CPU 时间超过了 ${grouped(limit)} 毫秒。`,
  }),
  ranTooLong: (limit: number) => ({
    en: `It was still running after ${grouped(limit)} ms on the clock.`,
    zh: `运行 ${grouped(limit)} 毫秒后仍未结束。`,
  }),
  usedTooMuchMemory: (kib: number) => ({
    en: `It needed more than ${grouped(kib)} KiB of memory.`,
    zh: `内存超过了 ${grouped(kib)} KiB。`,
  }),
  printedTooMuch: (mib: number) => ({
    en: `It printed more than ${mib} MiB.`,
    zh: `输出超过了 ${mib} MiB。`,
  }),
  endedBySignal: (signal: string) => ({
    en: `It was ended by ${signal}.`,
    zh: `程序被信号 ${signal} 终止。`,
  }),
  exitedWith: (code: number) => ({ en: `It exited with code ${code}.`, zh: `程序的退出码为 ${code}。` }),

  noCounterexample: (cases: number, seed: number) => ({
    en: `No failure in ${counted(cases, 'case')} (seed ${seed}).`,
    zh: `${grouped(cases)} 组数据全部通过（种子 ${seed}）。`,
  }),
  foundCounterexample: (cases: number, seed: number) => ({
    en: `Found at case ${grouped(cases)} (seed ${seed}), then shrunk.`,
    zh: `在第 ${grouped(cases)} 组数据中发现（种子 ${seed}），并已缩小。`,
  }),
  shrinkingCutShort: {
    en: 'Shrinking ran out of time, so a smaller input may fail too.',
    zh: '缩小数据时已超时，可能还有更小的反例。',
  },
  counterexampleFiles: (input: string, expected: string, output: string) => ({
    en: `Input:\n${input}\n\nRight answer:\n${expected}\n\nThe program printed:\n${output}`,
    zh: `输入：\n${input}\n\n正确答案：\n${expected}\n\n程序的输出：\n${output}`,
  }),
  onStderr: (text: string) => ({ en: `On stderr:\n${text}`, zh: `标准错误输出：\n${text}` }),
  wroteCounterexample: (input: string, answer: string) => ({
    en: `Wrote ${input} and ${answer}`,
    zh: `已写入 ${input} 和 ${answer}`,
  }),
  compiling: { en: 'Compiling…', zh: '正在编译…' },
  hunting: (cases: number) => ({
    en: `${counted(cases, 'case')} passed…`,
    zh: `已通过 ${grouped(cases)} 组…`,
  }),
  shrinking: (size: Words) => ({
    en: `It fails. Shrinking from ${size.en}…`,
    zh: `发现错误，正在从 ${size.zh} 缩小…`,
  }),
} satisfies Messages;
