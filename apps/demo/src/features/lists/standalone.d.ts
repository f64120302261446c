declare module 'virtual:standalone' {
  /** The address of the tag's script for each language, and the rest of a downloaded page. */
  const parts: { tags: Record<string, string>; css: string; script: string };
  export default parts;
}
