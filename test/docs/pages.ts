import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

export interface Page {
  path: string;
  text: string;
  /** Every node, in reading order. */
  nodes: Nodes[];
}

export const flatten = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(flatten) : [])];

export function pageAt(path: string): Page {
  const text = read(path);
  return {
    path,
    text,
    nodes: flatten(fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })),
  };
}

const docs = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
export const PAGES: Page[] = ['README.md', ...docs].map(pageAt);

export interface Block {
  /** Its page and line. */
  place: string;
  language: string;
  text: string;
  /** What a program prints: the `text` block straight after it. */
  output?: string;
}

export function blocksOf({ path, nodes }: Page): Block[] {
  const blocks: Block[] = [];
  for (const [at, node] of nodes.entries()) {
    if (node.type !== 'code') continue;
    const before = nodes[at - 1];
    if (node.lang === 'text' && before.type === 'code' && before.lang === 'ts')
      blocks[blocks.length - 1].output = node.value;
    else blocks.push({ place: `${path}:${node.position?.start.line}`, language: node.lang ?? '', text: node.value });
  }
  return blocks;
}
