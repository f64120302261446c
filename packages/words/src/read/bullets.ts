const SYMBOL = /[•·◦▪‣●○■□☐✓✔➢➤\uf0a7\uf0b7]\s*|o\t|[-*+–—](?=[\s\p{L}])(?: +\[[ x]\])?/u;
const NUMBER =
  /\(?\p{Nd}{1,6}[.)](?!\d)|(?:[a-z]|[ivx]{2,4})[.)](?=\s)|\d{1,3} [-–](?= .*\s[-–]\s)/u;

/** What begins an item of a list. */
export const BULLET = new RegExp(`^ *(?:${SYMBOL.source}|${NUMBER.source})\\s*`, 'u');
