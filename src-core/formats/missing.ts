import { asStored } from '../table/dictionary';
import { quoted } from '../wording';
import { isNumber } from './number-spelling';
import type { Notice } from './options';

const MISSING_WORD = /^(\?|na|n\/a|n\.a\.|#n\/a|<na>|nan|null|\\n)$/i;

export function isMissingWord(text: string): boolean {
  return text.length <= 4 && MISSING_WORD.test(text);
}

/** Tells which texts mean missing, column by column, and remembers the words that it could not be sure of. */
export class MissingMarks {
  private readonly given?: string[];
  private readonly used = new Set(['?']);
  /** By word: where it was first kept as a value. */
  private readonly kept = new Map<string, string>();

  constructor(given?: readonly string[]) {
    this.given = given?.map(asStored);
  }

  /** Among numbers NA can only be a gap. Among words it may be North America, or the name of a class. */
  among(texts: readonly string[], placeOf: (entry: number) => string): string[] {
    if (this.given) return this.given.filter((mark) => texts.includes(mark));
    const sure = texts.includes('?') ? ['?'] : [];
    const words = texts.filter((text) => text !== '?' && isMissingWord(text));
    if (words.length === 0 || texts.every((text) => isMissingWord(text) || isNumber(text))) {
      for (const word of words) this.used.add(word);
      return [...sure, ...words];
    }
    for (const word of words) if (!this.kept.has(word)) this.kept.set(word, placeOf(texts.indexOf(word)));
    return sure;
  }

  notices(): Notice[] {
    if (this.kept.size === 0) return [];
    const words = [...this.kept.keys()];
    return [
      {
        message: `${[...this.kept.values()].join(' and ')} may mean missing, but among words it was kept as a value.`,
        fix: {
          label: `Read ${words.map(quoted).join(' and ')} as missing`,
          options: { missingMarks: [...new Set([...this.used, ...words])] },
        },
      },
    ];
  }
}
