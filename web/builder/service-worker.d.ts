declare const BUILD: string;
declare const FILES: Record<string, string>;
