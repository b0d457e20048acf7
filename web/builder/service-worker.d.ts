declare const BUILD: string;
declare const SAVES: string;
declare const FILES: Record<string, string>;
