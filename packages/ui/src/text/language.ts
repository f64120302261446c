// Firefox has no Intl.Locale#getTextInfo.
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/i;

/** The attributes of an element whose content is in this language. */
export function language(locale: string): { lang: string; dir: 'ltr' | 'rtl' } {
  return { lang: locale, dir: RIGHT_TO_LEFT.test(locale) ? 'rtl' : 'ltr' };
}

/** An input method composes letters from several keystrokes, and works only in a text box. */
export function needsInputMethod(locale: string): boolean {
  return /^(ja|ko|vi|zh)\b/i.test(locale);
}
