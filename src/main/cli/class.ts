import type { Command } from 'commander';
import { say } from '@shared/i18n';
import type { ClassFlags } from './class-import';
import { dataDirOption } from './flags';

export function addClassCommand(program: Command): void {
  program
    .command('class')
    .description('manage your classes')
    .command('import')
    .description('make a class from a register, or add its newcomers')
    .argument('<file>', 'a text, .csv, .xlsx or .docx file, or - for standard input')
    .option('--name <name>', 'what the class is called (default: the name of the file)')
    .option('--dry-run', 'print the names, one a line, and save nothing')
    .option('--columns <roles>', 'what each column holds, such as surname,first-name,ignore,group')
    .option('--sheet <sheet>', 'the sheet to read: its name or number')
    .option('--rename <old=new...>', 'which of the register’s names is a pupil that the class has')
    .addOption(dataDirOption())
    .action(async (file: string, flags: ClassFlags, command: Command) => {
      const { importClass } = await import('./class-import');
      const imported = await importClass(file, flags);
      if (!imported.ok) command.error(say(imported.why));
    });
}
