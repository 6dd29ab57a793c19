// The page of `lacuna serve`. The translation's box follows the decisions, so text that is typed there builds on them.
import { messageOf } from '../../../base/errors.js';
import type { Pasted, PastedSide } from '../pasted.js';
import type { Checked, PasteSettings } from '../review.js';
import { button, element } from './dom.js';
import { announce, download, progressMeter, showFrame, showTools } from './frame.js';
import { PasteForm } from './paste-form.js';
import { mountReview, type ReviewView, undecidedWarning } from './review.js';
import { requestCheck, requestCorrected } from './server.js';
import { bytesOf, sideOf } from './side-box.js';
import { recallJson, tabStore } from './store.js';

const PAUSE_MS = 300;
const EXTENSIONS: Record<string, string> = { text: 'txt', markdown: 'md', xliff: 'xlf', android: 'xml' };

/** A check whose results stand, or are on their way. */
interface Run {
  pasted: Pasted;
  stop: AbortController;
  results?: Checked & ReviewView;
  /** The whole translation after the latest decision. */
  corrected?: Promise<{ side: PastedSide; refusals: string[] } | undefined>;
}

class PastePage {
  private readonly form: PasteForm;
  private readonly place = element('div', { class: 'review' });
  private run?: Run;
  private timer?: number;

  constructor(settings: PasteSettings) {
    this.form = new PasteForm(
      settings,
      () => this.forget(),
      () => this.check(this.run?.pasted),
    );
    this.form.node.addEventListener('focusin', () => {
      const { run } = this;
      if (run?.results?.closeDrafts() && this.form.translation.box.readOnly) void this.correct(run);
    });
    showFrame('Check a translation', this.form.node, this.place);
    const kept = recallJson<{ pasted: Pasted; isChecked: boolean }>(tabStore, 'pasted');
    this.form.value = kept?.pasted ?? { source: {}, translation: {}, from: settings.from, to: settings.to };
    this.form.showDetected();
    addEventListener('pagehide', () => this.keep());
    if (kept?.isChecked) void this.check(kept.pasted);
  }

  /** Under results, the texts as they were checked: the decisions are kept beside them, and correct them again. */
  private keep(): void {
    const { run } = this;
    tabStore.remember(
      'pasted',
      JSON.stringify({ pasted: run?.pasted ?? this.form.value, isChecked: run !== undefined }),
    );
  }

  private later(task: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(task, PAUSE_MS);
  }

  /** Results never stand under other texts than their own. */
  private forget(): void {
    announce(this.run?.results ? 'The texts have changed, and hold what you accepted. Check them again.' : '');
    this.run?.results?.state.keepHistory();
    this.run?.stop.abort();
    this.run = undefined;
    this.place.replaceChildren();
    showTools([]);
    this.form.readOnly = false;
    this.form.complain('');
    this.form.showDetected();
    this.later(() => this.keep());
  }

  private async check(again?: Pasted): Promise<void> {
    this.forget();
    const stop = new AbortController();
    try {
      const run: Run = { pasted: again ?? this.form.ready(), stop };
      this.run = run;
      this.keep();
      const progress = progressMeter('checked');
      showTools([progress.node]);
      announce('Checking…');
      const checked = await requestCheck(run.pasted, progress.set, stop.signal);
      if (!stop.signal.aborted) this.show(run, checked);
    } catch (error) {
      if (stop.signal.aborted) return;
      this.forget();
      this.form.complain(messageOf(error));
    }
  }

  private show(run: Run, checked: Checked): void {
    const tools = [
      button({}, () => this.deliver(run, 'Downloaded'), 'Download'),
      button({ class: 'primary' }, () => this.deliver(run, 'Copied'), 'Copy all'),
    ];
    tools[1].disabled = run.pasted.translation.base64 !== undefined;
    this.form.showDetected(checked);
    this.form.complain(checked.notices.join(' '));
    run.results = { ...checked, ...mountReview(checked.review, this.place, tabStore, tools) };
    const follow = (): void => {
      run.corrected = undefined;
      this.form.readOnly = true;
      this.later(() => this.correct(run));
    };
    run.results.state.onChange(follow);
    if (run.results.state.hasWork) follow();
    if (checked.notices.length > 0) this.form.node.scrollIntoView();
  }

  /** Puts the translation with its decisions into its box. The boxes take no typing until it is there. */
  private correct(run: Run): NonNullable<Run['corrected']> {
    const { state, from, to } = run.results as NonNullable<Run['results']>;
    const isLatest = (): boolean => this.run === run && run.corrected === corrected;
    const corrected: NonNullable<Run['corrected']> =
      run.corrected ??
      requestCorrected({ ...run.pasted, from, to }, state.toDecisions().documents[0]).then(
        ({ base64, refusals }) => {
          const side = sideOf(bytesOf({ base64 }), run.pasted.translation.name);
          if (!isLatest()) return undefined;
          this.form.translation.side = side;
          this.form.readOnly = false;
          if (refusals.length > 0) announce(refusals.join(' '));
          return { side, refusals };
        },
        (error: unknown) => {
          if (!isLatest()) return undefined;
          run.corrected = undefined;
          announce(messageOf(error));
          return undefined;
        },
      );
    run.corrected = corrected;
    return corrected;
  }

  private async deliver(run: Run, how: 'Copied' | 'Downloaded'): Promise<void> {
    const { results } = run;
    const corrected = results?.closeDrafts() && (await this.correct(run));
    if (!corrected || !results) return;
    const { side, refusals } = corrected;
    const name = side.name ?? `translation.${EXTENSIONS[results.format] ?? results.format}`;
    try {
      if (how === 'Downloaded') download(name, new Blob([bytesOf(side)]));
      else await navigator.clipboard.writeText(side.text as string);
      announce(
        [`${how} the whole translation, as you corrected it.${undecidedWarning(results.state)}`, ...refusals].join(' '),
      );
    } catch {
      announce('The browser did not allow copying. Download the text instead.');
    }
  }
}

export const showPaste = (settings: PasteSettings): void => void new PastePage(settings);
