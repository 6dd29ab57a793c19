// The blind comparison: one pair at a time, for one judge at a time.
import { differenceOf } from '../blind/difference.js';
import type { Answers } from '../blind/study.js';
import type { BlindPair, Study } from '../review.js';
import { button, element, field, keyCap, number } from './dom.js';
import { announce, downloadJson, progressMeter, showFrame, showTools } from './frame.js';
import { bindKeys } from './keys.js';
import { browserStore } from './store.js';
import { paragraph } from './text.js';

type Answer = NonNullable<Answers['answers'][number]>;

const { recall, remember } = browserStore;

const TITLE = 'Blind comparison';
const QUESTION = 'Which translation carries more of the meaning?';
const ANSWERS: { answer: Answer; key: string; label: string }[] = [
  { answer: 'A', key: 'a', label: 'A is better' },
  { answer: 'same', key: 's', label: 'About the same' },
  { answer: 'B', key: 'b', label: 'B is better' },
];

const titled = (title: string, ...texts: HTMLElement[]): HTMLElement =>
  element('div', {}, element('h3', {}, title), ...texts);

function drawPair({ source, references, A, B, sourceLang, targetLang }: BlindPair): HTMLElement[] {
  const differences = differenceOf(A, B);
  const sides = Object.entries({ A, B }).map(([side, text], at) =>
    titled(side, paragraph(text, targetLang, [{ ...differences[at], class: 'differs' }])),
  );
  const human = references.length > 0 && titled('Reference', ...references.map((text) => paragraph(text, targetLang)));
  return [
    element('div', { class: 'sides' }, titled('Source', paragraph(source, sourceLang)), human),
    element('div', { class: 'sides candidates' }, ...sides),
  ];
}

function showPairs({ id, pairs }: Study, judge: string): void {
  const keyOf = (at: number): string => `${id}:${judge.toLowerCase()}:${at}`;
  const answers = (): Answers['answers'] => pairs.map((_, at) => (recall(keyOf(at)) as Answer) || null);
  const progress = progressMeter('judged');
  const card = element('article', { class: 'card blind' });
  let current = 0;

  function show(at: number): void {
    current = Math.max(0, Math.min(pairs.length - 1, at));
    const given = answers();
    const heading = element('h2', { tabindex: -1 }, `${number(current + 1)} of ${number(pairs.length)}. ${QUESTION}`);
    const buttons = ANSWERS.map(({ answer, key, label }) =>
      button(
        { class: 'note', 'aria-pressed': given[current] === answer },
        () => give(answer),
        keyCap(key.toUpperCase()),
        label,
      ),
    );
    const step = (by: number, label: string): HTMLElement =>
      button({ 'data-repeats': '', disabled: pairs[current + by] ? undefined : '' }, () => show(current + by), label);
    card.replaceChildren(
      heading,
      ...drawPair(pairs[current]),
      element('div', { class: 'buttons' }, step(-1, 'Previous'), ...buttons, step(1, 'Next')),
    );
    heading.focus();
    progress.set(given.filter(Boolean).length, pairs.length);
    announce(given.includes(null) ? '' : 'All are judged. Save your answers and send the file back.');
  }

  function give(answer: Answer): void {
    remember(keyOf(current), answer);
    show(current + 1);
  }

  const content = (): Answers => ({ format: 'lacuna-answers', version: 1, study: id, judge, answers: answers() });
  const keys = bindKeys([
    ...ANSWERS.map(({ answer, key, label }) => ({ keys: key, label, run: () => give(answer) })),
    { keys: 'j', label: 'next', run: () => show(current + 1) },
    { keys: 'k', label: 'previous', run: () => show(current - 1) },
  ]);
  function save(): void {
    downloadJson(`${judge}.answers.json`, content());
    announce(`Saved as ${judge}.answers.json.`);
  }
  showFrame(`${TITLE}: ${judge}`, card, keys);
  showTools([progress.node, button({ class: 'primary' }, save, 'Save answers')]);
  show(answers().indexOf(null));
}

/** Answers are kept by name, so that judges can share a browser and not see each other's. */
export function showBlind(study: Study): void {
  const name = element('input', {
    required: '',
    pattern: '.*\\S.*',
    maxlength: 60,
    dir: 'auto',
    value: recall(study.id),
  });
  const form = element(
    'form',
    { class: 'card blind' },
    element('h2', {}, QUESTION),
    element(
      'p',
      {},
      'You will see two translations of each source, in no fixed order. Judge what they say against the source and the reference, and not how well they read. Give the same name again to go on where you stopped.',
    ),
    element('div', { class: 'buttons' }, field('Your name', name), element('button', { class: 'primary' }, 'Start')),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    showPairs(study, name.value.trim());
    remember(study.id, name.value.trim());
  });
  showFrame(TITLE, form);
  name.focus();
}
