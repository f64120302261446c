/** Whether it is a button, but not one of the keys. */
export function isActionButton(target: Element | null): boolean {
  return !!target?.matches('button:not([data-letter])');
}
