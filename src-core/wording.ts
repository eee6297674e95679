/** Counts code points, so that no letter is cut in half. */
const QUOTED_HEAD = /^.{0,60}/su;

/** The user's own text, as messages quote it. */
export function quoted(text: string): string {
  const [head] = QUOTED_HEAD.exec(text)!;
  return `“${head}${head === text ? '' : '…'}”`;
}

export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 object", "1,200 objects". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** The name itself if it is free, else the first free one of "name 2", "name 3" and so on. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${name} ${suffix}`;
  return candidate;
}
