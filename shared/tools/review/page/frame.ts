// What the three views share: the header, the line of messages, and saving a file.
import { type Child, element, number } from './dom.js';

const status = element('p', { class: 'status', role: 'status' });
const [headerTools, footerTools] = [0, 1].map(() => element('div', { class: 'tools' }));

/** Shows a message, which screen readers speak. */
export const announce = (message: string): void => status.replaceChildren(message);

export function showFrame(title: string, ...content: Child[]): void {
  document.title = `${title} · Lacuna`;
  const heading = element('h1', {}, element('span', { class: 'brand' }, 'Lacuna'), ' ', element('bdi', {}, title));
  document.body.replaceChildren(
    element('header', {}, heading, headerTools),
    element('main', {}, ...content),
    element('footer', {}, status, footerTools),
  );
}

/** The controls that stay in view. */
export function showTools(above: Node[], below: Node[] = []): void {
  headerTools.replaceChildren(...above);
  footerTools.replaceChildren(...below);
}

/** Whether the middle of something is in the window, clear of the header and the footer. */
export function isInView(node: Element | undefined): boolean {
  const [header, footer] = [headerTools, footerTools].map((tools) => tools.parentElement?.getBoundingClientRect());
  const box = node?.getBoundingClientRect();
  const middle = box ? (box.top + box.bottom) / 2 : -1;
  return middle > (header?.bottom ?? 0) && middle < (footer?.top ?? innerHeight);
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

export function download(name: string, content: Blob): void {
  element('a', { href: URL.createObjectURL(content), download: name }).click();
}

export const downloadJson = (name: string, content: object): void =>
  download(name, new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: 'application/json' }));
