import { WordListError } from '../WordListError.ts';

/** What is not read, by how it begins or by what its archive lists. A list of tags has more on each line. */
const SIGNATURES = Object.entries({
  PDF: /^%PDF/,
  RTF: /^\{\\rtf/,
  'Office 97–2003': /^\xd0\xcf\cQ\xe0/,
  OpenDocument: /^PK\cC.*opendocument/s,
  Word: /^PK\cC.*word\/document/s,
  PowerPoint: /^PK\cC.*ppt\/slides/s,
  H5P: /^PK\cC.*h5p\.json/s,
  'Moodle XML': /^(<[?!][^<>]*>\s*)*<(quiz|GLOSSARY)>\s*</,
  HTML: /^<(!doctype )?html[^<>]*>\s*</i,
  XML: /^<\?xml v|^<[^<>]+>\s*<|^<(\w+)[^<>]*>[^<]*<\/\1>\s*(<|$)/,
  JavaScript:
    /^(export default|((export )?(const|let|var) )?[\w.$]+(: \S+)? *=) *[[{(]\s*["'[{\n]/m,
  Hunspell: /^\d+\s*\n((.*\n){0,20}?[^\s/]+\/\S+\s){2}/,
  // Pictures and gzip, which hold no words to copy
  '': /^(.PNG\r\n|\xff\xd8\xff|GIF8[79]a|\c_)/,
});

export function refuseOtherFormat(content: Uint8Array | string): void {
  const text = typeof content === 'string' ? content : new TextDecoder('latin1').decode(content);
  const [format] = SIGNATURES.find(([, signature]) => signature.test(text)) ?? [];
  if (format !== undefined) throw new WordListError('format', [], format ? { format } : {});
}
