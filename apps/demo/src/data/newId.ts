/** Sorts by time. `crypto.randomUUID` is missing on a school's plain-HTTP server. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
