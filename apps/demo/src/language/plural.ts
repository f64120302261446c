import { DIGITS } from './numbers.ts';

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A text for a count, in the form that the language needs, with the number in place of `#`. */
export function plural(locale: string, forms: Forms): (count: number) => string {
  const rules = new Intl.PluralRules(locale);
  return (count) =>
    (forms[rules.select(count)] ?? forms.other).replace('#', count.toLocaleString(locale, DIGITS));
}
