/** Pairs each character from `first` on, in Unicode's order, with the keys that it stands for. */
function from(first: string, keys: string[]): [string, string][] {
  return keys.map((key, step) => [String.fromCharCode(first.charCodeAt(0) + step), key]);
}

function jamo(): Record<string, string> {
  const initials = 'ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ';
  const vowels =
    'ㅏ ㅏㅣ ㅑ ㅑㅣ ㅓ ㅓㅣ ㅕ ㅕㅣ ㅗ ㅗㅏ ㅗㅏㅣ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅓㅣ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ';
  const finals =
    'ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ';
  return Object.fromEntries([
    ...from('\u1100', initials.split(' ')),
    ...from('\u1161', vowels.split(' ')),
    ...from('\u11a8', finals.split(' ')),
  ]);
}

/** Voiced kana are left out: like accented letters, they come apart into a base and a mark. */
function kana(): Record<string, string> {
  const hiragana = from('ぁ', Array<string>(83).fill('')).map(([char]) => char);
  const fullSize = (char: string): string =>
    'ぁぃぅぇぉっゃゅょゎ'.includes(char) ? hiragana[hiragana.indexOf(char) + 1]! : char;
  const keys = hiragana.map(fullSize);
  const pairs = [...from('ぁ', keys), ...from('ァ', keys)];
  return Object.fromEntries(
    pairs.filter(([char, key]) => char !== key && char.normalize('NFD') === char),
  );
}

/** The basic jamo that make up each initial, vowel and final of a syllable. */
export const jamoAliases = /* @__PURE__ */ jamo();

/** The hiragana key of each small kana and each katakana. */
export const kanaAliases = /* @__PURE__ */ kana();
