export function classes(own: string, extra: string | undefined): string {
  return extra ? `${own} ${extra}` : own;
}
