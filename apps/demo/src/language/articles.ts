import type { Language } from './languages.ts';

/** What a vocabulary list puts before a noun or a verb. Model-written, and the commonest language first. */
const ARTICLES: Partial<Record<Language, string>> = {
  en: 'the a an to',
  es: 'el la los las un una unos unas',
  fr: 'le la les l’ un une des',
  de: 'der die das ein eine',
  it: 'il lo la i gli le l’ un uno una un’',
  pt: 'o a os as um uma',
  nl: 'de het een',
  sv: 'en ett att',
  da: 'en et at',
  nb: 'en ei et å',
  ca: 'el la els les l’ un una',
  el: 'ο η το οι τα ένας μια ένα',
  hu: 'a az',
  ro: 'un o',
  cy: 'y yr',
};

/** An article, or several as in `el/la`, and then a few words. More would be a saying. */
const PATTERNS = new Map(
  Object.entries(ARTICLES).map(([language, articles]) => {
    const one = `(?:${articles.replaceAll(' ', '|').replaceAll('’', "['’]")})`;
    const pattern = `^(${one}(?:/${one})*)(?:(?<=['’]) ?| )(?=\\p{L})(\\S+(?: \\S+){0,2}(?: [(/].*)?)$`;
    return [language, new RegExp(pattern, 'iu')];
  }),
);

export function splitArticle(
  text: string,
  language: Language,
): [article: string, word: string] | undefined {
  const [, article, word] = PATTERNS.get(language)?.exec(text) ?? [];
  return article && word ? [article, word] : undefined;
}

/** The language whose articles most of these words have, unless the current one does as well. */
export function languageByArticles(words: string[], current: Language): Language | undefined {
  const count = (language: Language): number =>
    words.filter((word) => splitArticle(word.replace(/^\((\S+)\)/, '$1'), language)).length;
  const counts = new Map(
    Object.keys(ARTICLES).map((each) => [each as Language, count(each as Language)]),
  );
  const most = Math.max(...counts.values());
  if (most * 2 > words.length && most > count(current))
    return [...counts].find(([, each]) => each === most)![0];
}
