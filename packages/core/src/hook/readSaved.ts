/** What `restore` gives. Storage may be blocked, or hold what is not JSON: that is nothing saved. */
export function readSaved(restore: (() => unknown) | undefined): unknown {
  try {
    return restore?.();
  } catch {
    return null;
  }
}
