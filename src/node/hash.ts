/** Loading node:crypto takes milliseconds, so it waits until a hash is needed. */
export function sha256(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
