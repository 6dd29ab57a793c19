// Repair by second opinion: gathers other translations of each faulty sentence, cheapest first, and takes the best.

import { checksWords } from '../../alignment/pair.js';
import { memoryCache } from '../../base/cache.js';
import { LIMITS } from '../../base/limits.js';
import { contains } from '../../base/text/spans.js';
import { rangesOverlap } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Replacer } from '../../replace/replacer.js';
import type { Issue } from '../../steps/detect/issue.js';
import { withoutWrapper } from '../../steps/detect/wrapper.js';
import { chatTranslator } from '../../steps/translators/chat.js';
import { type Consult, consulter } from '../../steps/translators/consult.js';
import type { EditorOptions } from '../editor.js';
import type { Job } from '../job.js';
import type { Repaired, RepairRules } from '../repair.js';
import { TextRevision } from '../revision.js';
import { affordsTrial, notify } from '../row-budget.js';
import { REASONS } from './reasons.js';
import { logOf } from './report.js';
import { requestFor } from './request.js';
import { examinedCuts, type RepairSite, sitesOf } from './sites.js';
import { alternativesOf, opinionsOf, rememberedFor, verbatimFor } from './suppliers.js';
import { type Accepted, editFor, isAccepted, type Opinion, type RepairState, type Trial, tryOpinion } from './trial.js';

export interface SecondOpinions {
  /** The translator's part of the signature. */
  signature?: string;
  /** Gives the jobs their `secondOpinion`. Nothing is sent to the translator unless `mayAsk`. */
  attach(jobs: readonly Job[], mayAsk: boolean, signal?: AbortSignal): void;
}

/** What one segment's repair has at hand. */
interface Context {
  job: Job;
  rules: RepairRules;
  /** Why all of the translation was rejected, if it was. */
  rejection?: string;
  replacer?: Replacer;
  consult?: Consult;
  signal?: AbortSignal;
}

const sizeOf = ({ opinion: { unit } }: Trial): number => unit.to - unit.from;

/** A person's before an engine's, then the one that changes least, then the best. */
const byMerit = (a: Accepted, b: Accepted): number =>
  +(b.opinion.proof === 'memory') - +(a.opinion.proof === 'memory') ||
  sizeOf(a) - sizeOf(b) ||
  b.advantage - a.advantage;

async function tryAtHand(context: Context, draft: RepairState, site: RepairSite): Promise<Trial[]> {
  const { job, rules, replacer, signal } = context;
  const attempt = (opinion: Opinion): Promise<Trial> => tryOpinion(job, draft, site, opinion, rules);
  const cuts = draft.last ? examinedCuts(draft.last) : new Map([[0, 0]]).set(site.to, 0);
  const fromAlternatives = (await alternativesOf(job)).map(async (alternative) => {
    const [smallest, ...wider] = opinionsOf(alternative, cuts, site);
    const trial = await attempt(smallest);
    if (isAccepted(trial) || trial.reason !== REASONS.seam || site.issues.length === 0) return trial;
    return (await Promise.all(wider.map(attempt))).find(isAccepted) ?? trial;
  });
  const remembered = replacer && site.issues.length > 0 ? await rememberedFor(job, site, replacer, signal) : [];
  return Promise.all([...fromAlternatives, ...[...remembered, ...verbatimFor(job, site)].map(attempt)]);
}

async function tryTranslator(context: Context, draft: RepairState, site: RepairSite): Promise<Trial[]> {
  const { job, rules, consult, rejection, signal } = context;
  const isWorthAsking = site.issues.some((issue) => rules.isWanted(editFor(job, issue, 'second-opinion')));
  if (!consult || !isWorthAsking) return [];
  if (!checksWords(job.kit.pair)) {
    notify(job, `The translator was not asked, because its answers cannot be checked for ${job.kit.pair.key}.`);
    return [];
  }
  const { pair } = job.kit;
  const request = requestFor(job, site, draft.last, rejection);
  const unit = { from: site.from, to: site.to };
  const trials: Trial[] = [];
  async function judge(answer: string): Promise<string | undefined> {
    const text = await withoutWrapper(pair, pair.source.analyse(request.text), answer);
    const trial = await tryOpinion(
      job,
      draft,
      site,
      { unit, text, origin: 'translator', proof: 'second-opinion' },
      rules,
    );
    trials.push(trial);
    return isAccepted(trial) ? undefined : trial.reason;
  }
  const { calls, characters, cause } = await consult(request, judge, signal);
  const log = logOf(job);
  log.calls += calls;
  log.characters += characters;
  if (cause) notify(job, `The translator gave no second opinion: ${cause}.`);
  return trials;
}

async function repairSite(context: Context, draft: RepairState, site: RepairSite): Promise<Accepted | undefined> {
  const trials = await tryAtHand(context, draft, site);
  if (!trials.some(isAccepted)) trials.push(...(await tryTranslator(context, draft, site)));
  const [best] = trials.filter(isAccepted).sort(byMerit);
  if (site.issues.length > 0) {
    const turnedDown = trials.flatMap((trial) => (isAccepted(trial) ? [] : { ...trial, isRepaired: Boolean(best) }));
    if (turnedDown.length > 0) logOf(context.job).turnedDown.push(...turnedDown);
  }
  return best;
}

async function repairSentences(context: Context, start: Repaired): Promise<Repaired> {
  const { job, rules } = context;
  const alternatives = await job.alternatives();
  const tried: Range[] = [];
  let state = start;
  // A check's own proved edit is smaller, and free.
  const isOpen = (issue: Issue): boolean =>
    !state.last.scoredEdits.some(
      (edit) =>
        edit.basis !== 'gate' && edit.kind === issue.kind && contains(edit.source, issue) && rules.isWanted(edit),
    );
  while (tried.length < LIMITS.segmentRepairs) {
    const sites = sitesOf(state.last, isOpen, alternatives).filter(
      (site) => !tried.some((range) => rangesOverlap(range, site)),
    );
    const site = sites.find(({ issues }) => issues.length > 0) ?? sites.at(0);
    if (!site || !affordsTrial(context.job, tried.length)) break;
    const accepted = await repairSite(context, state, site);
    tried.push(accepted?.opinion.unit ?? site);
    state = accepted?.repaired ?? state;
  }
  return state;
}

async function repairWhole(context: Context): Promise<Repaired | undefined> {
  const { source, segment } = context.job;
  const lost: Issue = { kind: 'omission', start: 0, end: source.text.length, severity: 'critical', confidence: 1 };
  const site = { from: 0, to: source.tokens.length, issues: [lost] };
  if (site.to === 0) return undefined;
  return (await repairSite(context, { revision: new TextRevision(segment.mt), made: [] }, site))?.repaired;
}

export function createSecondOpinions(options: EditorOptions, replacer?: Replacer): SecondOpinions {
  const { translator: given, translatorBudget, cache = memoryCache() } = options;
  const translator = given && (typeof given === 'object' && 'translate' in given ? given : chatTranslator(given));
  const consult = translator && consulter(translator, cache, translatorBudget);
  return {
    signature: translator && `translator:${translator.version}`,
    attach(jobs, mayAsk, signal) {
      for (const job of jobs) {
        job.secondOpinion = (start, rules) => {
          const context = { job, rules, replacer, consult: mayAsk ? consult : undefined, signal };
          return typeof start === 'string'
            ? repairWhole({ ...context, rejection: start })
            : repairSentences(context, start);
        };
      }
    },
  };
}
