/** Those of the app's texts that a list needs without the app. */
export const STANDALONE_TEXTS = [
  'cannotSave',
  'copied',
  'copy',
  'copyFailed',
  'handIn',
  'handInNote',
  'link',
  'linkDamaged',
  'linkNewer',
  'linkTooLarge',
  'makeLink',
  'qrCode',
  'tooLongForQr',
  'yourName',
] as const;

export type StandaloneText = Record<(typeof STANDALONE_TEXTS)[number], string>;

/** Those that a SCORM package adds. */
export const SCORM_TEXTS = [
  'alreadyGraded',
  'keepOpen',
  'notGraded',
  'notRecorded',
  'passMark',
  'recorded',
] as const;

export type ScormText = Record<(typeof SCORM_TEXTS)[number], string>;

declare global {
  /** They are in the list's language. The script that defines the tag brings them. */
  const pageText: StandaloneText;
}
