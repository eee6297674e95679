import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** What one of poppler's tools prints. */
export function poppler(tool: string, ...parameters: string[]) {
  return execFileSync(tool, parameters, { encoding: 'utf8', maxBuffer: Infinity });
}

/** The text of each page, with single spaces. */
export function pdfPages(path: string) {
  return poppler('pdftotext', '-layout', path, '-')
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());
}

export function pdfText(path: string) {
  return pdfPages(path).join(' ');
}

/** Read from the file itself, because `pdfimages` passes over the bitmaps inside a pattern. */
export function pdfBitmapCount(path: string) {
  return readFileSync(path, 'latin1').match(/\/Subtype\s*\/Image\b/g)?.length ?? 0;
}
