/** Moodle escapes the ampersand of a numbered entity again, so these go by name. */
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

/** Keeps text as text in HTML and XML, which also has no way to write most control characters. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (mark) => `&${ENTITIES[mark]};`);
}

interface PageParts {
  title: string;
  language: string;
  css: string;
  scripts: string[];
  data?: unknown;
}

/** A whole page that fetches nothing. */
export function pageOf({ title, language, css, scripts, data }: PageParts): string {
  const json = data ? JSON.stringify(data).replaceAll('<', '\\u003c') : '';
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
<main class="game"></main>
<noscript>This game needs JavaScript.</noscript>
${json && `<script type="application/json" id="list">${json}</script>`}
${scripts.map((script) => `<script>${script}</script>`).join('\n')}
</html>
`;
}
