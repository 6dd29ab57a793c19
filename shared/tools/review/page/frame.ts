// What the three views share: the header, the line of messages, and saving a file.
import { button, type Child, element, number } from './dom.js';

const status = element('p', { class: 'status', role: 'status' });

/** Shows a message, which screen readers speak. */
export const announce = (message: string): void => status.replaceChildren(message);

export function showFrame(title: string, tools: Child[], ...content: Child[]): void {
  document.title = `${title} · Lacuna`;
  const heading = element('h1', {}, element('span', { class: 'brand' }, 'Lacuna'), ' ', element('bdi', {}, title));
  document.body.replaceChildren(element('header', {}, heading, status, ...tools), element('main', {}, ...content));
}

export function progressMeter(noun: string): { node: HTMLElement; set(done: number, total: number): void } {
  const [bar, words] = [element('progress'), element('span')];
  return {
    node: element('label', { class: 'progress' }, words, bar),
    set(done, total) {
      Object.assign(bar, { max: Math.max(1, total), value: done });
      words.replaceChildren(`${number(done)} of ${number(total)} ${noun}`);
    },
  };
}

export const saveButton = (label: string, name: string, content: () => object): HTMLButtonElement =>
  button(
    { class: 'primary' },
    () => {
      const blob = new Blob([`${JSON.stringify(content(), null, 2)}\n`], { type: 'application/json' });
      element('a', { href: URL.createObjectURL(blob), download: name }).click();
      announce(`Saved as ${name}.`);
    },
    label,
  );
