interface Member {
  key: string;
  /** `"key": value`, as it was written. */
  text: string;
}

/** The members of a valid JSON object. Copying their text keeps numbers that a double cannot hold. */
export function membersOf(json: string): Member[] {
  const members: Member[] = [];
  let depth = 0;
  let key: string | undefined;
  let start = 0;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      const opening = at;
      for (at++; json[at] !== '"'; at++) if (json[at] === '\\') at++;
      if (key === undefined) [key, start] = [JSON.parse(json.slice(opening, at + 1)), opening];
    } else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    if (key !== undefined && (depth === 0 || (depth === 1 && character === ','))) {
      members.push({ key, text: json.slice(start, at).trimEnd() });
      key = undefined;
    }
  }
  return members;
}
