/** Written by the builder: addresses of what is loaded by name, and the bytes to download. */
export const RUNTIME: string;
export const GAME: string;
export const DOWNLOAD_SIZE: number;
