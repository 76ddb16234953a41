import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchArguments } from '../e2e/driver';
import { ensureElectron } from '../src/main/cli/electron-binary';
import { problems } from '../src/main/engine/registry';
import { heading, race, row, scratch } from './measure';

const BLANK_APP = `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 820 }).loadURL('data:text/html,<main></main>'));`;

/** Loaded into either app. It reports once an element is on the page and a frame has been drawn. */
const PROBE = `require('electron').app.on('web-contents-created', (_event, contents) => contents.once('dom-ready', async () => {
  await contents.mainFrame.executeJavaScript(\`(async () => {
    while (!document.querySelector('\${process.env.SIGN}')) await new Promise((next) => setTimeout(next));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  })()\`);
  console.log('usable');
  require('electron').app.exit();
}));`;

export async function launch(): Promise<void> {
  const folder = join(scratch, 'launch');
  const [blank, probe, sample] = ['blank.cjs', 'probe.cjs', 'sample.in'].map((name) => join(folder, name));
  mkdirSync(folder);
  writeFileSync(blank, BLANK_APP);
  writeFileSync(probe, PROBE);
  writeFileSync(sample, problems[0].info.sample);
  const electron = ensureElectron('node_modules/electron');
  const [boardbench, ...flags] = launchArguments({ home: folder });

  async function timeTo(sign: string, ...args: string[]): Promise<number> {
    const start = performance.now();
    const env = { ...process.env, SIGN: sign };
    const child = spawn(electron, ['-r', probe, ...flags, ...args], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(child.stdout, 'data');
    const elapsed = performance.now() - start;
    await once(child, 'close');
    return elapsed;
  }

  heading('Launch', 'Boardbench, ms', 'Blank window, ms');
  const [welcome, answer, theirs] = await race(
    11,
    () => timeTo('main', boardbench),
    () => timeTo('.verified', boardbench, sample),
    () => timeTo('main', blank),
  );
  row('to the welcome screen', welcome, theirs, { atMost: 1.5 });
  row("to a file's verified answer", answer, theirs, { atMost: Infinity });
}
