import { readFileSync, readlinkSync } from 'node:fs';
import { errorCode } from './files.js';

// An owner is named `PID-BIRTH-SPACE@MACHINE`. Where the system gives them, the birth time tells a
// process from a later one with the same id, and the id space tells one container from another.

const OWNER = /^(\d+)-(\d*)-(\d*)@(.*)$/;
/** Counted from the field after the command's name in /proc/PID/stat. */
const STAT_FIELDS = { state: 0, birth: 19 };

export function ownName(): string {
  return `${process.pid}-${processStat(process.pid)?.birth ?? ''}-${idSpace()}@${machineName()}`;
}

export function describeOwner(owner: string): string {
  const [, pid, , , machine] = OWNER.exec(owner) ?? [];
  return pid && machine ? `process ${pid} on ${machine}` : 'another process';
}

export function isOwnerName(name: string): boolean {
  return OWNER.test(name);
}

/** True only when it is certain. A process on another machine, or in another container, cannot be checked. */
export function isDead(owner: string): boolean {
  const [, pid, birth, space, machine] = OWNER.exec(owner) ?? [];
  if (machine !== machineName() || space !== idSpace()) return false;
  const stat = processStat(Number(pid));
  if (stat !== undefined) return stat.state === 'Z' || (birth !== '' && stat.birth !== birth);
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

function machineName(): string {
  return encodeURIComponent(process.getBuiltinModule('node:os').hostname());
}

function idSpace(): string {
  try {
    return readlinkSync('/proc/self/ns/pid').replace(/\D/g, '');
  } catch {
    return '';
  }
}

function processStat(pid: number): { state?: string; birth?: string } | undefined {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
    return { state: fields[STAT_FIELDS.state], birth: fields[STAT_FIELDS.birth] };
  } catch {
    return undefined;
  }
}
