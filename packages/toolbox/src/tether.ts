// Imports nothing: the launcher uses this file before any package is installed.

const script = `
exec 3<&0
"$@" </dev/null 3<&- &
program=$!
{ read -r _ <&3; kill -KILL "$program"; } >/dev/null 2>&1 &
watcher=$!
wait "$program" 2>/dev/null
status=$?
kill "$watcher" 2>/dev/null
exit "$status"
`;

/**
 * Arguments for `/bin/sh` that run a program and kill it as soon as the shell's stdin closes. With a pipe as stdin,
 * even `kill -9` of this process leaves no installer writing into a folder that the next run has taken over.
 */
export function tethered(program: string, args: readonly string[]): string[] {
  return ['-c', script, 'sh', program, ...args];
}
