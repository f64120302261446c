/** The app's texts in the list's language. The script that defines the tag brings them. */
declare const pageText: import('../language/texts/en/pages.ts').PageText & { cannotSave: string };
