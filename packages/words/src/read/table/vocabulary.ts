import * as alphabets from '@hangman-kit/core/alphabets';

// What people call columns and lists. Model-translated.

export const WORD =
  names(`word words wordlist term terms vocab vocabulary spellings spellingwords spellinglist
  palabra palabras término mot mots terme wort wörter begriff vokabel vokabeln palavra palavras termo parola parole
  termine woord woorden słowo słowa wyraz hasło kelime kelimeler sözcük ord glosa glosor слово слова λέξη λέξεις
  מילה מילים كلمة الكلمة كلمات الكلمات ことば 言葉 単語 낱말 단어 शब्द từvựng từngữ kosakata کلمه واژه slovo slova slovíčko
  szó szavak cuvânt cuvinte дума думи sanat paraula paraules gair geiriau`);
/** These are also everyday words, and count for less. */
const MAYBE_WORD = names(
  'answer solution front name phrase expression spelling respuesta réponse antwort lösung từ kata sana',
);
const HINT =
  names(`hint hints clue clues definition definitions meaning meanings means description translation
  pista pistas definición significado traducción indice sens traduction hinweis tipp bedeutung übersetzung erklärung
  dica dicas definição tradução indizio suggerimento definizione significato traduzione aanwijzing betekenis vertaling
  podpowiedź wskazówka definicja znaczenie tłumaczenie ipucu anlam anlamı tanım çeviri ledtråd betydelse översättning
  подсказка значение определение перевод підказка значення переклад υπόδειξη βοήθεια ορισμός σημασία μετάφραση
  רמז הגדרה תרגום تلميح التلميح تعريف معنى المعنى ترجمة ヒント 意味 힌트 뜻 संकेत अर्थ gợiý nghĩa petunjuk arti راهنما معنی
  nápověda význam překlad segítség jelentés indiciu definiție traducere превод vihje merkitys käännös ledetråd betydning
  oversættelse oversettelse forklaring förklaring definició traducció cliw ystyr`);
/** These serve as the hint when there is no better one. */
const MAYBE_HINT =
  names(`question back sentence example category topic theme categoría tema catégorie kategorie thema categorie kategoria kategori
  категория категорія κατηγορία קטגוריה فئة الفئة`);

/** Columns that hold neither a word nor a hint. */
const OTHER =
  names(`text no nr n id number level difficulty type pos class frequency count rank length notes note
  tags ipa pronunciation reading gender article plural synonym synonyms image picture audio unit week lesson nivel niveau
  country capital city animal element symbol singular infinitive`);

/** Each set of names, the role that it gives a column, and whether it is seldom anything else. */
export const ROLES = [
  ['word', WORD, true],
  ['hint', HINT, true],
  ['word', MAYBE_WORD, false],
  ['hint', MAYBE_HINT, false],
  ['other', OTHER, false],
] as const;

/** Words that turn up in a list's title. */
export const TITLE =
  names(`list lists week unit lesson chapter year grade class term test page topic homework spelling spellings words
  vocabulary vocab lista semana unidad lección tema curso palabras vocabulario liste semaine unité leçon chapitre mots
  vocabulaire dictée woche einheit lektion kapitel klasse wörter wortschatz vokabeln lernwörter wortliste unidade lição
  palavras vocabulário elenco settimana unità lezione parole vocabolario lessico lijst les hoofdstuk groep woorden
  woordenlijst woordenschat tydzień lekcja rozdział klasa słówka słowa słownictwo hafta ünite ders sınıf kelimeler
  kelimeleri listesi vecka veckans glosor ordlista список неделя недели урок класс слова тиждень тижня клас λίστα
  εβδομάδα εβδομάδας ενότητα μάθημα λέξεις λεξιλόγιο רשימה רשימת שבוע השבוע שיעור מילים قائمة الأسبوع الدرس الوحدة كلمات مفردات
  tuần bài daftar minggu فهرست هفته सूची सप्ताह 목록 リスト týden seznam slovíčka hét szavak săptămâna cuvinte списък седмица
  viikko sanasto uge uke ordliste llista setmana vocabulari rhestr wythnos geirfa`);

/** Without case or accents. */
export function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

function names(list: string): Set<string> {
  return new Set(plain(list).split(/\s+/));
}

let codesByName: Map<string, string> | undefined;

/** The code of the language with this plain name, in its own tongue or in one of the kit's. */
export function languageNamed(name: string): string | undefined {
  return (codesByName ??= learnNames()).get(name);
}

function learnNames(): Map<string, string> {
  const namer = (speaker: string): Intl.DisplayNames =>
    new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
  const speakers = Object.keys(alphabets).map(namer);
  const letters = [...alphabets.en.letters];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  // Old codes, such as `iw` for Hebrew, give way to today's.
  const codes = new Set(Intl.getCanonicalLocales(pairs.filter((code) => speakers[0]!.of(code))));
  const found = [...codes].flatMap((code) =>
    [...speakers, namer(code)].map((speaker) => [plain(speaker.of(code) ?? code), code] as const),
  );
  return new Map([...found, ['mandarin', 'zh'], ['castellano', 'es'], ['farsi', 'fa']]);
}
