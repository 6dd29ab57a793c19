import { LacunaError } from './errors.js';

/** What to throw for an error in loading optional peers: what to install, if they are missing. */
function missingPeer(cause: unknown, packages: string): unknown {
  if (!(cause as NodeJS.ErrnoException).code?.endsWith('MODULE_NOT_FOUND')) return cause;
  return new LacunaError(`This needs packages that Lacuna does not install itself. Run: npm install ${packages}`, {
    cause,
  });
}

export async function importPeer<Module>(load: () => Promise<Module>, packages: string): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    throw missingPeer(cause, packages);
  }
}
