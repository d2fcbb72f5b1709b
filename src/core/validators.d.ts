// The build has ajv compile each `Checked` schema into validators.js: see scripts/build.
// Compiling them at run time would double the time that a command takes to start.

export interface Validator {
  (value: unknown): boolean;
  /** Why the last value was refused. */
  readonly errors?: readonly {
    readonly keyword: string;
    readonly instancePath: string;
    readonly params: Readonly<Record<string, unknown>>;
    readonly message?: string;
  }[];
}

export const VALIDATORS: Readonly<Record<string, Validator | undefined>>;
