/** A failure that the user can act on. Its message names the cause, and is shown without a stack trace. */
export class LacunaError extends Error {
  override readonly name: string = this.constructor.name;
}

/** A row, file or option that cannot be used as it is. */
export class InputError extends LacunaError {}

/** Input past one of the limits in `limits.ts`. */
export class LimitError extends InputError {}

/** A model or index that is missing, damaged or from a newer release. */
export class ModelError extends LacunaError {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
