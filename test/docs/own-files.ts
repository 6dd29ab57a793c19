// The files that the manual's examples take the reader to have.
import { read } from './pages.js';

const pairsOf = (text: string): string[][] => text.split(',').map((pair) => pair.split('='));
const lines = (texts: readonly string[]): string => `${texts.join('\n')}\n`;

/** `lacuna adapt` needs a hundred human translations. */
const PURCHASES = pairsOf(
  'Le médecin=The doctor,Le roi=The king,Mon voisin=My neighbour,Le soldat=The soldier',
).flatMap((who) =>
  pairsOf('voiture=car,maison=house,table=table,chaise=chair,porte=door').flatMap((what) =>
    pairsOf('village=village,marché=market,magasin=shop,port=port,château=castle').map((where) => ({
      source: `${who[0]} a acheté une ${what[0]} hier au ${where[0]}.`,
      mt: `${who[1]} bought a ${what[1]} at the ${where[1]}.`,
      reference: `${who[1]} bought a ${what[1]} yesterday at the ${where[1]}.`,
    })),
  ),
);

const MEMORY = pairsOf(
  'Schließen Sie das Ventil.=Close the valve.,Schalten Sie die Pumpe aus.=Switch off the pump.,Der Tank fasst 250 Liter.=The tank holds 250 litres.',
);
const tuv = (language: string, text: string): string => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`;
const units = MEMORY.map(([source, target]) => `<tu>${tuv('de', source)}${tuv('en', target)}</tu>`);
const english = lines(MEMORY.map(([, target]) => target));
const manual = read('examples/manual.xlf');

export const OWN_FILES: Record<string, string> = {
  'segments.jsonl': lines(
    MEMORY.map(([source, mt]) => JSON.stringify({ source, mt, sourceLang: 'de', targetLang: 'en' })),
  ),
  'project.xlf': manual,
  'other-engine.xlf': manual.replace('the pump every', 'the pump and the gasket every'),
  'memory.tmx': `<tmx version="1.4"><header srclang="de"/><body>${lines(units)}</body></tmx>`,
  'terms.tsv': 'de\ten\nDichtung\tgasket\n',
  'english.txt': english,
  'manuals/pump.txt': english,
  'translated.txt': 'Switch the pump off.\n',
  'news.zh': '请寄合同和发票。\n',
  'news.en': 'Please send the contract.\n',
  'test.zh': '请寄合同和发票。\n',
  'test.mt': 'Please send the contract.\n',
  'test.en': 'Please send the contract and the invoice.\n',
  'dev.fr': lines(PURCHASES.map(({ source }) => source)),
  'dev.mt': lines(PURCHASES.map(({ mt }) => mt)),
  'dev.en': lines(PURCHASES.map(({ reference }) => reference)),
  'new.fr': 'Le juge a acheté une lampe hier au village.\n',
  'new.mt': 'The judge bought a lamp at the village.\n',
  'news.tsv': 'es\tit\nEl museo cierra hoy.\tIl museo chiude oggi.\nEl tren sale hoy.\tIl treno parte oggi.\n',
  'job-input/note.txt': 'Nehmen Sie 250 mg ein.\n',
  'job-output/en.note.txt': 'Take 520 mg.\n',
  'job-output/details/en.auxiliary-translation-details.json':
    '{"sourceLanguageCode":"de","targetLanguageCode":"en","details":[{"sourceFile":"note.txt","targetFile":"en.note.txt"}]}',
};

/** A module that a program imports as the reader's own. */
export const ENGINES = `
export const myEngine = async (_text: string, _from: string, _to: string) => 'Das Museum öffnet morgen.';
export const myOtherEngine = myEngine;
`;
