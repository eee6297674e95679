import { execFileSync } from 'node:child_process';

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

export function pdfBitmapCount(path: string) {
  const HEADER_LINES = 2;
  return poppler('pdfimages', '-list', path).trim().split('\n').length - HEADER_LINES;
}
