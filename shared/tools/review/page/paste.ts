import { messageOf } from '../../../base/errors.js';
import type { Languages } from '../review.js';
import { element, field, options } from './dom.js';
import { showFrame } from './frame.js';
import { mountReview } from './review.js';
import { tabStore } from './store.js';
import { languageAttributes } from './text.js';

const names = new Intl.DisplayNames('en', { type: 'language' });

export function showPaste(languages: readonly Languages[]): void {
  const labels = new Map(languages.map(({ from, to }) => [`${from}-${to}`, `${names.of(from)} to ${names.of(to)}`]));
  const pair = element('select', {}, ...options([...labels]));
  const [source, mt] = [0, 1].map(() => element('textarea', { rows: 4, required: '', spellcheck: false }));
  const submit = element('button', { class: 'primary' }, 'Check');
  const error = element('p', { class: 'error', role: 'alert' });
  const results = element('div', { class: 'review' });
  const form = element(
    'form',
    { class: 'card paste' },
    element('div', { class: 'sides' }, field('Source', source), field('Translation', mt)),
    element('div', { class: 'buttons' }, field('Languages', pair), submit, error),
  );

  function chosen(): Languages {
    const [from, to] = pair.value.split('-');
    Object.assign(source, languageAttributes(from));
    Object.assign(mt, languageAttributes(to));
    return { from, to };
  }

  async function check(): Promise<void> {
    const body = JSON.stringify({ source: source.value, mt: mt.value, ...chosen() });
    const response = await fetch('review', { method: 'POST', body }).catch(() => {
      throw new Error('The server does not answer. Is lacuna serve still running?');
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.error.message);
    mountReview(reply, results, tabStore);
  }

  pair.addEventListener('change', chosen);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    error.replaceChildren();
    submit.disabled = true;
    await check().catch((cause: unknown) => error.replaceChildren(messageOf(cause)));
    submit.disabled = false;
  });
  chosen();
  showFrame('Paste a source and its translation', form, results);
}
