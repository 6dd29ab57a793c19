import * as z from 'zod';

export const searchSettingsSchema = z.object({
  url: z
    .url({ protocol: /^https?$/, error: 'must be the http or https address of a SearXNG instance' })
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'must not hold a user name or password'),
  /** Such as google and baidu, which the paper used. None means the instance's own choice. */
  engines: z.array(z.string()).default([]),
  /** For the instance, and for each site apart. */
  requestsPerSecond: z.number().positive().default(1),
  pagesPerSegment: z.int().min(1).max(500).default(5),
  timeoutMs: z.int().positive().default(10_000),
  retries: z.int().min(0).max(10).default(2),
});

export type SearchSettings = z.infer<typeof searchSettingsSchema>;
export type SearchOptions = z.input<typeof searchSettingsSchema>;
