import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageFolder } from '../../base/package-folder.js';
import type { PageData } from './review.js';

/** `npm run build` bundles `page/` into this folder. */
const BUILT = join(packageFolder, 'dist', 'page');

const allowed = (code: string): string => `'sha256-${hash('sha256', code, 'base64')}'`;

/** One file that needs no other. Only its own script and style may run, and only `paste` may call its server. */
export async function renderPage(data: PageData): Promise<string> {
  const [script, style] = await Promise.all(
    ['main.js', 'style.css'].map((name) => readFile(join(BUILT, name), 'utf8')),
  );
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)}`,
    `style-src ${allowed(style)}`,
    `connect-src '${data.view === 'paste' ? 'self' : 'none'}'`,
    // For the empty icon, without which Firefox asks the server for one.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  // With no "<" in it, the data can neither end its element nor open a comment.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en" translate="no">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Lacuna</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}
