/** Written by the builder: addresses of what is loaded by name, and the bytes to download. */
export const RUNTIME: string;
export const GAME: string;
export const DOWNLOAD_SIZE: number;
export const FIRST_DATA: string[];
/** Pyodide's list of packages, with none in it. */
export const LOCK: object;
