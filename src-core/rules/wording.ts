import type { Descriptor, Rule } from './rule';

/** How `intervalNames` spells an interval. */
const INTERVAL = /^\((−∞|-?[\d.]+(?:e[+-]\d+)?), (?:(-?[\d.]+(?:e[+-]\d+)?)\]|\+∞\))$/;

/** "If colour is red and 2.5 < size ≤ 4, then kind is apple." */
export function sentenceOf(rule: Pick<Rule, 'premise' | 'conclusion' | 'kind'>, decision: string): string {
  const conclusion = conclusionText(rule, decision);
  if (rule.premise.length === 0) return `For every object, ${conclusion}.`;
  return `If ${conditionTexts(rule.premise).join(' and ')}, then ${conclusion}.`;
}

/** "kind is apple", "kind is possibly apple", "kind is apple or pear". */
function conclusionText({ conclusion, kind }: Pick<Rule, 'conclusion' | 'kind'>, decision: string): string {
  return `${decision} is ${kind === 'possible' ? 'possibly ' : ''}${conclusion.join(' or ')}`;
}

/** One text for each condition. The bounds on one attribute read as one interval. */
export function conditionTexts(premise: readonly Descriptor[]): string[] {
  return premise.flatMap((descriptor) => {
    if (!isBound(descriptor)) return valueText(descriptor);
    const bounds = premise.filter(isBound).filter(({ attribute }) => attribute === descriptor.attribute);
    if (bounds[0] !== descriptor) return [];
    const cuts = (wanted: string): number[] => bounds.filter(({ op }) => op === wanted).map(({ value }) => value);
    return intervalText(descriptor.attribute, cutText(Math.max(...cuts('>'))), cutText(Math.min(...cuts('<='))));
  });
}

function isBound(descriptor: Descriptor): descriptor is Descriptor & { value: number } {
  return (descriptor.op === '<=' || descriptor.op === '>') && typeof descriptor.value === 'number';
}

function valueText({ attribute, op, value }: Descriptor): string {
  if (value === null) return `${attribute} is ${op === '=' ? 'missing' : 'known'}`;
  if (op === '!=') return `${attribute} is not ${value}`;
  const interval = typeof value === 'string' ? INTERVAL.exec(value) : null;
  if (!interval) return `${attribute} is ${value}`;
  return intervalText(attribute, interval[1] === '−∞' ? undefined : interval[1], interval[2]);
}

function intervalText(attribute: string, lower: string | undefined, upper: string | undefined): string {
  if (upper === undefined) return lower === undefined ? `${attribute} is known` : `${attribute} > ${lower}`;
  return lower === undefined ? `${attribute} ≤ ${upper}` : `${lower} < ${attribute} ≤ ${upper}`;
}

/** Without the rounding noise of a midpoint. An infinite bound is none. */
function cutText(cut: number): string | undefined {
  return Number.isFinite(cut) ? String(Number(cut.toPrecision(15))) : undefined;
}
