import type { Actions } from './actions.js';
import { announce } from './frame.js';
import type { Shortcut } from './keys.js';
import { isUndecided, type SegmentList } from './list.js';
import type { Target } from './state.js';

export function shortcutsFor(list: SegmentList, actions: Actions): Shortcut[] {
  /** A key acts only on what is in view. Otherwise it brings the cursor and the view together, and no more. */
  const onTarget = (act: (target: Target, key: string) => void) => (key: string) => {
    const { current } = list;
    if (!current) return announce(`Nothing was changed. ${actions.whatIsLeft}`);
    if (list.isInView) return act(current, key);
    if (list.pointInView(isUndecided)) list.focus();
    else list.reveal();
    announce('Nothing was changed, as the marked finding was out of view. Press again for the one that is marked now.');
  };
  const onFinding = (act: (target: Required<Target>, key: string) => void) =>
    onTarget(({ row, item }, key) =>
      item === undefined
        ? announce('Nothing was changed: no finding is shown in this segment.')
        : act({ row, item }, key),
    );
  const move = (by: 1 | -1) => (): void => {
    if (list.current && !list.isInView && list.pointInView(() => true)) list.focus();
    else list.step(by);
    announce('');
  };
  function pick(target: Required<Target>, key: string): void {
    if (Number(key) <= target.row.segment.items[target.item].suggestions.length)
      actions.decide(target, Number(key) - 1, 'stay');
    else announce(`This finding has no suggestion ${key}.`);
  }
  return [
    { keys: 'j', label: 'next', run: move(1) },
    { keys: 'k', label: 'previous', run: move(-1) },
    { keys: 'a', label: 'accept', run: onFinding((target) => actions.accept(target, 'scroll')) },
    { keys: '1234', label: 'pick', run: onFinding(pick) },
    { keys: 'e', label: 'edit', run: onTarget((target) => actions.open(target, 'translation')) },
    { keys: 'n', label: 'note', run: onTarget((target) => actions.open(target, 'note')) },
    { keys: 'r', label: 'reject', run: onFinding((target) => actions.decide(target, 'rejected', 'scroll')) },
    { keys: 'u', label: 'reopen', run: onFinding((target) => actions.decide(target, null, 'stay')) },
    { keys: 'z', label: 'undo', run: (_, { shiftKey }) => actions.travel(shiftKey ? 'redo' : 'undo') },
  ];
}
