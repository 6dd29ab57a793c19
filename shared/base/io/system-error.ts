import { getSystemErrorMap } from 'node:util';

const PLAIN_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EEXIST: 'a file of that name is in the way',
  ENOTDIR: 'part of its path is a file, not a folder',
  ENOSPC: 'the disk is full',
};

/** The cause of an operating-system error in plain words, or nothing for any other error. */
export function systemCause(error: unknown): string | undefined {
  const { code, errno, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (!code || !syscall) return undefined;
  return PLAIN_CAUSES[code] ?? getSystemErrorMap().get(errno ?? 0)?.[1] ?? code;
}
