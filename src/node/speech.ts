import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Io } from './io.js';

interface Voice {
  readonly program: string;
  /** A word has only letters, so no program can take it for an option. */
  args(word: string): string[];
}

const WORD_VARIABLE = 'WORDGAMES_SAY';
const SPEAK_IN_POWERSHELL = `Add-Type -AssemblyName System.Speech; (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak($env:${WORD_VARIABLE})`;

const VOICES: readonly Voice[] = [
  { program: 'say', args: (word) => [word] },
  // Slower than its usual 175 words a minute, for a child who listens for each sound.
  { program: 'espeak-ng', args: (word) => ['-s', '130', word] },
  { program: 'spd-say', args: (word) => [word] },
  // PowerShell reads its arguments as code, so the word reaches it in a variable.
  {
    program: 'powershell.exe',
    args: () => ['-NoProfile', '-NonInteractive', '-Command', SPEAK_IN_POWERSHELL],
  },
];

/** Nobody types this far ahead of a voice, but a pipe could start programs without end. */
const MOST_AT_ONCE = 32;

/** Says words through the system's own voice, and never waits for it. */
export class Speaker {
  private voice: Voice | undefined;
  private speaking = 0;
  private hasFailed = false;

  constructor(private readonly io: Io) {
    this.voice = findVoice(io.host.env.PATH ?? '');
    if (this.voice !== undefined) return;
    io.notify('No voice was found, so words are not spoken. Install espeak-ng to hear them.');
  }

  say(word: string): void {
    const { voice, io } = this;
    if (voice === undefined || this.speaking >= MOST_AT_ONCE) return;
    // A failure is told only now, since a notice would have broken into the line being typed.
    if (this.hasFailed) {
      this.voice = undefined;
      io.notify(`The voice ${voice.program} failed, so words are not spoken.`);
      return;
    }
    this.speaking++;
    process
      .getBuiltinModule('node:child_process')
      .spawn(voice.program, voice.args(word), {
        env: { ...io.host.env, [WORD_VARIABLE]: word },
        stdio: 'ignore',
        windowsHide: true,
      })
      .on('error', () => (this.hasFailed = true))
      .on('exit', (status) => {
        this.speaking--;
        if (status !== 0) this.hasFailed = true;
      })
      .unref();
  }
}

/** The first voice that is installed, with its program's full path. */
function findVoice(searchPath: string): Voice | undefined {
  const folders = searchPath.split(delimiter).filter((folder) => folder !== '');
  return VOICES.flatMap((voice) =>
    folders.map((folder) => ({ ...voice, program: join(folder, voice.program) })),
  ).find(({ program }) => canRun(program));
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
