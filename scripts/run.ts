import { execSync } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/** Runs a command with its output shown, and throws if it fails. */
export function run(command: string, cwd: string = root): void {
  console.log(`$ ${command}`);
  execSync(command, { cwd, stdio: 'inherit' });
}
