#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../../package.json';
import { faultOf } from '../../shared/fault';
import { sayFault } from '../../shared/say';
import { BAD_INPUT, tell } from './terminal';

/** Each file adds the command that it is named after. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { import: 'default' });

const bareCommand = async (): Promise<(program: Command) => void> => (await import('./open-window')).default;

async function main(): Promise<void> {
  const program = new Command('boardbench')
    .description(description)
    .version(version)
    .enablePositionalOptions();
  program.exitOverride();

  // Loading only the command that was asked for keeps start-up short.
  const asked = commands[`./commands/${process.argv[2]}.ts`] as (typeof commands)[string] | undefined;
  for (const load of asked ? [asked] : [...Object.values(commands), bareCommand]) (await load())(program);
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, is no error, and leaves the exit status as it would have been.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) tell(`boardbench: ${sayFault(faultOf(error))}`);
    process.exit(BAD_INPUT);
  });
}

main().catch((error: unknown) => {
  const commanderHasSpoken = error instanceof CommanderError;
  if (!commanderHasSpoken) tell(`boardbench: ${sayFault(faultOf(error))}`);
  process.exitCode ??= commanderHasSpoken && error.exitCode === 0 ? 0 : BAD_INPUT;
});
