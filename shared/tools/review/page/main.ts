// The script of every page. It runs in a browser, and `npm run build` bundles it.
import type { PageData } from '../review.js';
import { showBlind } from './blind.js';
import { showPaste } from './paste.js';
import { showReview } from './review.js';

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
if (data.view === 'review') showReview(data.review);
else if (data.view === 'blind') showBlind(data.study);
else showPaste(data.settings);
