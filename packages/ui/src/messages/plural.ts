type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

// Making the rules costs more than the rest of a guess's script.
const rules: Record<string, Intl.PluralRules> = {};

/** Picks the form that a language uses for `count`, and puts the number in place of `#`. */
export function plural(locale: string, count: number, forms: Forms): string {
  const form = forms[(rules[locale] ??= new Intl.PluralRules(locale)).select(count)] ?? forms.other;
  return form.replace('#', String(count));
}
