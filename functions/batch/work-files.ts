// What the steps of one job hand each other, in the work bucket. Each file is written whole, so a retry is harmless.
import type { Outcome, Segment } from '../../shared/base/contract.js';
import type { Bucket } from '../aws/objects.js';
import type { Pins } from '../library/library.js';
import type { Upload } from './job.js';
import type { JobOptions } from './job-options.js';

export interface Plan {
  options: JobOptions;
  pins: Pins;
  /** The upload that the job's file translates, if that holds one language. */
  source?: Upload;
  chunks: number;
}

interface Contents {
  plan: Plan;
  [chunk: `chunk-${number}`]: Segment[];
  [part: `part-${number}`]: Outcome[];
}

export class WorkFiles {
  constructor(
    private readonly bucket: Bucket,
    private readonly job: string,
  ) {}

  write<Name extends keyof Contents>(name: Name, content: Contents[Name]): Promise<void> {
    return this.bucket.put(`${this.job}/${name}.json`, JSON.stringify(content));
  }

  async read<Name extends keyof Contents>(name: Name): Promise<Contents[Name]> {
    const stored = await this.bucket.get(`${this.job}/${name}.json`);
    if (!stored) throw new Error(`The job's ${name} is missing`);
    return JSON.parse(stored.bytes.toString());
  }
}
