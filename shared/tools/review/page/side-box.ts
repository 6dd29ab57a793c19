// One side of the form: text that is typed or pasted, or a file that is dropped or chosen.
import type { PastedSide } from '../pasted.js';
import { button, element, fileButton } from './dom.js';
import { languageAttributes } from './text.js';

export const bytesOf = ({ text = '', base64 }: PastedSide): Uint8Array<ArrayBuffer> =>
  base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : new TextEncoder().encode(text);

/** Only UTF-8 is shown in the box. Any other file goes to the server as it is. */
export function sideOf(bytes: Uint8Array, name?: string): PastedSide {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.includes('\0')) return { name, text };
  } catch {
    // A workbook, or another encoding.
  }
  return { name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export const isEmpty = ({ text, base64 }: PastedSide): boolean => !base64 && !text?.trim();

export class SideBox {
  readonly node: HTMLElement;
  readonly box: HTMLTextAreaElement;
  private readonly file = element('span', { class: 'buttons' });
  private held: PastedSide = {};

  /** `mayTake` is asked before a file is read. */
  constructor(
    label: string,
    private readonly onChange: () => void,
    mayTake: (file: File) => boolean,
  ) {
    const id = label.toLowerCase();
    this.box = element('textarea', { id, rows: 7, spellcheck: false, dir: 'auto' });
    const take = async (file: File): Promise<void> => {
      if (mayTake(file)) this.change(sideOf(new Uint8Array(await file.arrayBuffer()), file.name));
    };
    const choose = fileButton('Choose a file', take, { class: 'quiet', 'aria-label': `Choose a file for the ${id}` });
    const heading = element(
      'div',
      { class: 'buttons' },
      element('label', { for: id }, label),
      this.file,
      element('span', { class: 'verdicts' }, choose),
    );
    this.node = element('div', { class: 'side' }, heading, this.box);
    this.node.addEventListener('drop', (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (file) void take(file);
    });
    let replacesAll = false;
    this.box.addEventListener('beforeinput', () => {
      replacesAll = this.box.selectionEnd - this.box.selectionStart === this.box.value.length;
    });
    this.box.addEventListener('input', () => {
      const { value } = this.box;
      // A text area gives every line end as a line feed.
      const text = this.held.text?.includes('\r\n') ? value.replaceAll('\n', '\r\n') : value;
      this.held = replacesAll ? { text: value } : { name: this.held.name, text };
      this.showName();
      onChange();
    });
  }

  get side(): PastedSide {
    return this.held;
  }

  set side(side: PastedSide) {
    if (side.text !== this.held.text) this.box.value = side.text ?? '';
    this.held = side;
    this.box.disabled = side.base64 !== undefined;
    this.box.placeholder = side.base64 ? 'This file is read, but cannot be shown here.' : 'Paste text, or drop a file';
    this.showName();
  }

  set language(tag: string) {
    const { lang = '', dir } = languageAttributes(tag);
    Object.assign(this.box, { lang, dir });
  }

  private change(side: PastedSide): void {
    this.side = side;
    this.onChange();
  }

  private showName(): void {
    const { name } = this.held;
    const remove = button({ class: 'quiet', 'aria-label': `Remove ${name}` }, () => this.change({}), 'Remove');
    this.file.replaceChildren(...(name ? [element('bdi', {}, name), remove] : []));
  }
}
