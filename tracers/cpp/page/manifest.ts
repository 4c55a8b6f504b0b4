// How a site lays out the compiler's files.

export const COMPILER_FOLDER = "cpp/compiler";
export const MANIFEST = "manifest.json";

export interface Manifest {
  /** It changes whenever a file does, so that a browser knows whether the ones that it has kept will do. */
  id: string;
  /** In bytes, by each file's name. */
  sizes: Record<string, number>;
}

/** Each file is gzipped. Some hosts would unpack one that is named so, and some would not. */
export const addressOf = (name: string): string => `${name}.bin`;
