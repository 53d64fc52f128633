// What scripts/site puts before offline.js.

declare const BUILD: string;
declare const FILES: string[];
