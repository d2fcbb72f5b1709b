/** What the program needs of its process. Tests pass in one of their own. */
export type Host = Pick<
  NodeJS.Process,
  'stdin' | 'stdout' | 'stderr' | 'env' | 'platform' | 'pid' | 'on' | 'off' | 'kill'
>;

/** Whether a person is typing and reading at a terminal. */
export function isInteractive(host: Host): boolean {
  return host.stdout.isTTY && host.stdin.isTTY;
}

/** Whether that terminal can also move its cursor. */
export function isFullTerminal(host: Host): boolean {
  return isInteractive(host) && host.env.TERM !== 'dumb';
}

export function wantsColour({ stdout, env }: Host): boolean {
  return stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
}
