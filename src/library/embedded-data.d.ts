// The build makes embedded-data.js from data/, so that the library reads no file.

/** The text of each file, by its name. */
export const EMBEDDED_DATA: Readonly<Record<string, string | undefined>>;
