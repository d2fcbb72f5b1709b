/** A little slower than a voice's own pace, for a young listener. */
const RATE = 0.85;
/** These errors only mean that we have said something else since. */
const OWN_ERRORS = ['interrupted', 'canceled'];

/** The page's speech. It tells by the event `change` that `canHear` may have changed. */
export class BrowserVoice extends EventTarget {
  private readonly speech = 'speechSynthesis' in window ? speechSynthesis : undefined;
  private quiet = false;
  private hasFailed = false;
  private hasSpoken = false;
  private last: readonly string[] = [];

  constructor() {
    super();
    if (this.speech === undefined) return;
    this.speech.onvoiceschanged = () => {
      if (!this.hasSpoken) this.say(this.last);
      this.dispatchEvent(new Event('change'));
    };
    // A browser lets a page speak only after a tap or a key, and iOS only if it begins during one.
    const unlock = (): void => {
      if (!this.hasSpoken) this.say(this.last);
      for (const type of ['click', 'keydown']) removeEventListener(type, unlock, true);
    };
    for (const type of ['click', 'keydown']) addEventListener(type, unlock, true);
  }

  get exists(): boolean {
    return this.choice() !== undefined;
  }

  get isQuiet(): boolean {
    return this.quiet;
  }

  get canHear(): boolean {
    return this.exists && !this.quiet && !this.hasFailed;
  }

  setQuiet(isQuiet: boolean): void {
    this.quiet = isQuiet;
    this.say(this.last);
    this.dispatchEvent(new Event('change'));
  }

  /** Stops whatever is being said. With no lines, that is all it does. */
  say(lines: readonly string[]): void {
    this.last = lines;
    this.speech?.cancel();
    const voice = this.choice();
    if (voice === undefined || this.quiet) return;
    for (const line of lines) {
      const utterance = new SpeechSynthesisUtterance(line);
      Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
      utterance.onstart = () => this.noteOutcome(true);
      utterance.onerror = ({ error }) => OWN_ERRORS.includes(error) || this.noteOutcome(false);
      this.speech?.speak(utterance);
    }
  }

  private noteOutcome(isHeard: boolean): void {
    this.hasSpoken ||= isHeard;
    const hasFailed = !isHeard;
    if (hasFailed === this.hasFailed) return;
    this.hasFailed = hasFailed;
    this.dispatchEvent(new Event('change'));
  }

  /**
   * A voice that is not on the device would send a child's name to its maker. The list is asked for
   * each time, since voices may load late and Safari may not say so.
   */
  private choice(): SpeechSynthesisVoice | undefined {
    const voices = (this.speech?.getVoices() ?? []).filter(
      ({ localService, lang }) => localService && /^en\b/i.test(lang.replace('_', '-')),
    );
    // Apple lists joke voices first, and marks them all as the default.
    const isPlain = ({ name }: SpeechSynthesisVoice): boolean =>
      /^(?:Samantha|Daniel|Karen|Moira|Tessa|Rishi)\b/.test(name);
    const ownAccent = voices.filter(({ lang }) => lang.replace('_', '-') === navigator.language);
    const likeliest = ownAccent.length > 0 ? ownAccent : voices;
    return likeliest.find(isPlain) ?? likeliest.find((voice) => voice.default) ?? likeliest[0];
  }
}
