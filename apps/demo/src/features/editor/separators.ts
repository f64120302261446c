import type { PageText as Text } from '../../language/texts/en/pages.ts';

export const separators = [null, ',', ';', '\t', ' - ', ' '];

export function nameSeparator(separator: string | null, text: Text): string {
  const names = [text.none, text.comma, text.semicolon, text.tab, text.dash, text.space];
  return (
    names[separators.indexOf(separator)] ??
    (separator?.trim() ? `“${separator}”` : `${text.space} ×${separator?.length}`)
  );
}
