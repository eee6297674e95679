import { formatDecimal } from '#core/catalogue/wording';

/** "0.2 to 0.7", or one number where both ends would read the same. */
export function formatInterval(bel: number, pl: number): string {
  const [from, to] = [formatDecimal(bel), formatDecimal(pl)];
  return from === to ? from : `${from} to ${to}`;
}
