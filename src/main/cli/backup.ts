import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { say, t } from '@shared/i18n';
import { describeContents, describePlan } from '@shared/library/backups';
import { dataDirOption } from './flags';

interface Flags {
  dataDir: string;
  yes?: boolean;
}

export function addBackupCommands(program: Command): void {
  const addCommand = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<file>', 'the backup file')
      .addOption(dataDirOption());

  addCommand('backup', 'save everything as one file').action(runBackup);
  addCommand('restore', 'replace everything with a backup file')
    .option('--yes', 'do not ask first')
    .action(runRestore);
}

async function runBackup(file: string, { dataDir }: Flags, command: Command): Promise<void> {
  // Or a slip of the finger would replace a good backup with an empty one.
  if (!existsSync(dataDir)) {
    command.error(`There is nothing to back up in ${resolve(dataDir)}. Check --data-dir.`);
  }
  const { withDatabase } = await import('./data-folder');
  const { backUpTo } = await import('@main/storage/restore');
  const saved = withDatabase(dataDir, (database) => backUpTo(database, file));
  if (!saved.ok) command.error(say(saved.why));
  console.log(t('backups.saved', { name: resolve(file) }));
  console.log(t('backups.holds', { contents: describeContents(saved.value) }));
}

async function runRestore(file: string, { dataDir, yes }: Flags, command: Command): Promise<void> {
  const { withDatabase } = await import('./data-folder');
  const { planRestore, restore } = await import('@main/storage/restore');
  const plan = withDatabase(dataDir, (database) => planRestore(database, file));
  if (!plan.ok) command.error(say(plan.why));
  for (const line of describePlan(plan.value)) console.log(say(line));

  if (plan.value.replaces && !yes) {
    if (!process.stdin.isTTY) command.error('Nothing was changed. To replace it, add --yes.');
    if (!(await agrees(t('backups.confirm')))) command.error('Nothing was changed.');
  }
  const restored = withDatabase(dataDir, (database) => restore(database, file));
  if (!restored.ok) command.error(say(restored.why));
  console.log(t('backups.restored'));
  if (restored.value) console.log(t('backups.undo', { path: resolve(restored.value) }));
}

/** Ctrl+C and Ctrl+D mean no. */
function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((answer) => {
    terminal.on('close', () => answer(false));
    terminal.question(`${question} [y/N] `, (typed) => {
      answer(/^y(es)?$/i.test(typed.trim()));
      terminal.close();
    });
  });
}
