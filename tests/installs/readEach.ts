/** What a reader makes of each file, as JSON. */
export async function readEach(readWordList, files) {
  const readings = {};
  for (const { name, bytes } of files) {
    const encoding = /windows-\d+/.exec(name)?.[0];
    const file = new File([new Uint8Array(bytes)], name);
    readings[name] = await readWordList(file, { encoding }).catch(({ code }) => code);
  }
  return JSON.stringify(readings);
}
