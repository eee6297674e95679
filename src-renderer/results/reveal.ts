/** A count's `onreveal`: the result's own, bound to the selector of that count. The report has neither. */
export function revealing<Selector>(
  onreveal: ((title: string, selector: Selector) => void) | undefined,
  selector: NoInfer<Selector>,
): ((title: string) => void) | undefined {
  return onreveal && ((title) => onreveal(title, selector));
}
