import type { Pasted } from '../pasted.js';
import type { PasteSettings } from '../review.js';
import { button, element, field, options } from './dom.js';
import { languageName } from './names.js';
import { bytesOf, isEmpty, SideBox } from './side-box.js';

/** The two texts and what is said of them. */
export class PasteForm {
  readonly node: HTMLFormElement;
  readonly source: SideBox;
  readonly translation: SideBox;
  private readonly menus: Record<'from' | 'to' | 'format', HTMLSelectElement>;
  private readonly message = element('p', { class: 'error', role: 'alert' });
  private readonly tooLong: string;

  constructor(
    private readonly settings: PasteSettings,
    onChange: () => void,
    onCheck: () => void,
  ) {
    this.tooLong = `This page takes up to ${settings.mostBytes / 1e6} MB of text. For more, use the command lacuna review.`;
    const mayTake = ({ size }: File): boolean => {
      if (size > settings.mostBytes) this.complain(this.tooLong);
      return size <= settings.mostBytes;
    };
    [this.source, this.translation] = ['Source', 'Translation'].map((label) => new SideBox(label, onChange, mayTake));
    const menu = (entries: [string, string][]): HTMLSelectElement => {
      const node = element('select', {}, ...options([['', 'Detect'], ...entries]));
      node.addEventListener('change', onChange);
      return node;
    };
    const languages = settings.languages
      .map((tag): [string, string] => [tag, languageName(tag)])
      .sort(([, a], [, b]) => a.localeCompare(b));
    this.menus = {
      from: menu(languages),
      to: menu(languages),
      format: menu(settings.formats.map((name) => [name, name])),
    };
    const swap = (): void => {
      this.swap();
      onChange();
    };
    this.node = element(
      'form',
      { class: 'card paste' },
      element('div', { class: 'sides' }, this.source.node, this.translation.node),
      element(
        'div',
        { class: 'buttons' },
        field('From', this.menus.from),
        field('To', this.menus.to),
        field('Format', this.menus.format),
        // At the far end, where they stay put when a menu grows to name what was detected.
        element(
          'span',
          { class: 'verdicts' },
          button({}, swap, 'Swap the texts'),
          element('button', { class: 'primary' }, 'Check'),
        ),
      ),
      this.message,
    );
    this.node.addEventListener('submit', (event) => {
      event.preventDefault();
      onCheck();
    });
    // A file that misses the boxes must not take the page's place.
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  }

  get value(): Pasted {
    const [from, to, format] = Object.values(this.menus).map(({ value }) => value || undefined);
    return { source: this.source.side, translation: this.translation.side, from, to, format };
  }

  set value({ source, translation, from = '', to = '', format = '' }: Pasted) {
    [this.source.side, this.translation.side] = [source, translation];
    [this.menus.from.value, this.menus.to.value, this.menus.format.value] = [from, to, format];
  }

  set readOnly(readOnly: boolean) {
    for (const { box } of [this.source, this.translation]) box.readOnly = readOnly;
  }

  /** What is to be checked. A file that holds both languages may stand in either box. */
  ready(): Pasted {
    if (isEmpty(this.translation.side) && this.source.side.name) this.swap();
    const { source, translation } = this.value;
    if (isEmpty(translation)) throw new Error('Add the translation. A file that holds both languages goes in its box.');
    if (bytesOf(source).length + bytesOf(translation).length > this.settings.mostBytes) throw new Error(this.tooLong);
    return this.value;
  }

  /** Says in each menu what Detect has found, or nothing while that is not known. */
  showDetected(found: { from?: string; to?: string; format?: string } = {}): void {
    for (const [name, { options, value }] of Object.entries(this.menus)) {
      const one = value ? undefined : found[name as keyof typeof found];
      options[0].text = !one ? 'Detect' : `${name === 'format' ? one : languageName(one)} (detected)`;
    }
    this.source.language = found.from ?? this.menus.from.value;
    this.translation.language = found.to ?? this.menus.to.value;
  }

  complain(message: string): void {
    this.message.replaceChildren(message);
  }

  private swap(): void {
    [this.source.side, this.translation.side] = [this.translation.side, this.source.side];
  }
}
