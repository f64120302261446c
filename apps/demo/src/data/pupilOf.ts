export const MAX_NAME_LENGTH = 40;

/** "ana  lópez" is Ana López. */
export function pupilOf(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}
