/** Decisions of any earlier version, in the shape of the latest. Version 1 had one file, and no list of what was left. */
export function migrateDecisions(saved: Record<string, unknown>): Record<string, unknown> {
  const { format, version, file, segments } = saved;
  return version === 1 ? { format, version: 2, documents: [{ file, undecided: [], segments }] } : saved;
}
