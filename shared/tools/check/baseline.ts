import * as z from 'zod';
import { formatJson, parseJson } from '../../base/io/json.js';

/** Only the fingerprint is matched. The rest tells a reader what was dismissed. */
const entrySchema = z.looseObject({ fingerprint: z.string(), file: z.string().optional() });
const baselineSchema = z.object({ version: z.literal(1), dismissed: z.array(entrySchema) });

export type Dismissal = z.infer<typeof entrySchema>;

export const parseBaseline = (json: string, name: string): Dismissal[] =>
  parseJson(baselineSchema, json, `${name} is not a baseline that this release reads.`).dismissed;

/**
 * A baseline in which `current` takes the place of the entries for the files that were checked. An entry that stays
 * keeps what people added to it, such as a reason.
 */
export function updatedBaseline(
  old: readonly Dismissal[],
  current: readonly Dismissal[],
  checked: ReadonlySet<string>,
): string {
  const keyOf = ({ file, fingerprint }: Dismissal): string => `${file}\n${fingerprint}`;
  const entries = new Map(current.map((entry) => [keyOf(entry), entry]));
  for (const entry of old)
    if (entries.has(keyOf(entry)) || !checked.has(entry.file ?? '')) entries.set(keyOf(entry), entry);
  const dismissed = [...entries.keys()].sort().map((key) => entries.get(key));
  return formatJson({ version: 1, dismissed });
}
