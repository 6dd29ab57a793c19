/** What the stack tells its functions. Each function gets only the variables that it reads. */
export interface Environment {
  LIBRARY_BUCKET: string;
  /** The embedded model's `Release`, as JSON. */
  EMBEDDED_MODEL: string;
  /** The encoder's folder in the library bucket, or empty. */
  ENCODER_PREFIX: string;
  /** The editor's `encoder` option: `true`, `false`, or empty for the default. */
  ENCODER: string;
  /** The options of requests and jobs that give none, as JSON. */
  DEFAULT_OPTIONS: string;
  MEMORY_BUDGET_MB: string;
  SEARCH_URL: string;
  /** The budget for Amazon Translate as JSON, or empty if this function may not call it. */
  TRANSLATOR_BUDGET: string;
  CACHE_TABLE: string;
  CACHE_DAYS: string;
  JOBS_TABLE: string;
  INPUT_BUCKET: string;
  WORK_BUCKET: string;
  OUTPUT_BUCKET: string;
  STATE_MACHINE_ARN: string;
}

export function variable(name: keyof Environment): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`${name} is not set`);
  return value;
}
