import type { Command } from 'commander';
import { Refusal } from '../../shared/fault';
import { phrase } from '../../shared/phrase';

/** Not among ./commands, which load alone: this needs all the others. Commander's own would not name an unknown one. */
export default function define(program: Command): void {
  program
    .command('help')
    .description("show a command's options")
    .argument('[command]')
    .action((name?: string) => {
      const command = name === undefined ? program : program.commands.find((each) => each.name() === name);
      if (!command) throw new Refusal(phrase('unknownCommand', String(name)));
      command.outputHelp();
    });
}
