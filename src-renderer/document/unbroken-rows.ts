import type { Row } from '#core/document/table';

/** On paper, a table or a group of up to so many rows stays on one page. */
export const UNBROKEN_ROWS = 10;

/** The places of the rows that may not begin a page, since their short group's heading would be left on the last. */
export function unbrokenRows(body: readonly Pick<Row, 'isHeading'>[]): Set<number> {
  const headings = [...body.keys()].filter((place) => body[place].isHeading);
  return new Set(
    headings.flatMap((heading, group) => {
      const length = (headings[group + 1] ?? body.length) - heading - 1;
      return length <= UNBROKEN_ROWS ? Array.from({ length }, (_, offset) => heading + 1 + offset) : [];
    }),
  );
}
