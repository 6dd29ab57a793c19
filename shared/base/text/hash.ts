/** 32-bit FNV-1a over UTF-16 code units, of the text or a slice of it. Stored tables depend on it, so it must never change. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  const last = Math.min(end, text.length);
  for (let i = start < 0 ? Math.max(0, text.length + start) : start; i < last; i++)
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
