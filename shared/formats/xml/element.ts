import type { Span } from '../../base/contract.js';

/** An element and its place in the file, from the `<` of its start tag to just past its end tag. */
export interface Element extends Span {
  name: string;
  /** The name without its prefix. */
  local: string;
  attributes: Record<string, string | undefined>;
  /** What stands between its tags. For `<empty/>`, the point at its end. */
  content: Span;
  line: number;
  parent?: Element;
  children: Element[];
}

export const childrenOf = (element: Element | undefined, local: string): Element[] =>
  element?.children.filter((one) => one.local === local) ?? [];

export const childOf = (element: Element | undefined, local: string): Element | undefined =>
  element?.children.find((one) => one.local === local);

export const descendantsOf = (element: Element | undefined): Element[] =>
  element?.children.flatMap((child) => [child, ...descendantsOf(child)]) ?? [];

/** An attribute of the element or of its nearest ancestor that has it. */
export const inherited = (element: Element | undefined, name: string): string | undefined =>
  element && (element.attributes[name] ?? inherited(element.parent, name));

/** Its prefix with the colon, for new elements beside it. */
export const prefixOf = ({ name, local }: Element): string => name.slice(0, -local.length);
