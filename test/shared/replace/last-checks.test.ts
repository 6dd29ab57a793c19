import { describe, expect, test } from 'vitest';
import { loadPair } from '../../../shared/alignment/pair.js';
import { openModel } from '../../../shared/base/models/model.js';
import { comparer } from '../../../shared/replace/verifier/comparison.js';
import { nounsDisplaced } from '../../../shared/replace/verifier/displacement.js';
import { hasSurplusAntonym, hasSurplusContrast, hasSurplusModal } from '../../../shared/replace/verifier/surplus.js';
import { loadVerifier } from '../../../shared/replace/verifier/verifier.js';

const pair = await loadPair(await openModel(), 'fr', 'en');
const verifier = await loadVerifier(pair);
const CHECKS = { nounsDisplaced, hasSurplusModal, hasSurplusContrast, hasSurplusAntonym };

/** A source, its translation, a human one, and the change that makes a near miss of it. */
// biome-ignore format: a case reads better in few lines
const CASES: [check: keyof typeof CHECKS, source: string, mt: string, human: string, change: [string, string]][] = [
  ['nounsDisplaced', 'Cette hausse du prix du blé touche la totalité de la région.', 'This rise of the price of wheat touches the whole of the region.',
    'The rise in the wheat price is affecting the entire region.', ['price is affecting the entire region', 'region is affecting the entire price']],
  ['nounsDisplaced', 'Selon le rapport, les médecins ont aidé les soldats pendant la guerre dans les villages du nord du pays.', 'According to the report, the médecins have helped the soldiers during the war in the villages of the north of the country.',
    'According to the report, the doctors helped the soldiers during the war in the villages of the north of the country.', ['doctors helped the soldiers', 'soldiers helped the doctors']],
  ['hasSurplusModal', 'Les clients peuvent payer en ligne et le magasin livre les meubles le lundi.', 'The customers can pay online and the store delivers the furniture the Monday.',
    'Customers can pay online and the store delivers the furniture on Monday.', ['delivers', 'must deliver']],
  ['hasSurplusModal', 'Le pont devrait être réparé cette année.', 'The bridge should be repaired this year here.',
    'The bridge should be repaired this year.', ['should', 'will']],
  ['hasSurplusContrast', 'Il reste un délai de dix jours avant de signer le contrat.', 'There remains a delay of ten days before signing the contract.',
    'There is a period of ten days before they sign the contract.', ['before', 'after']],
  ['hasSurplusAntonym', 'La ville a acheté un champ et la région a acheté une ferme.', 'The city has bought a field and the region has has bought a farm.',
    'The city has bought a field and the region has bought a farm.', ['bought a field', 'sold a field']],
  ['hasSurplusAntonym', 'Le pilote a atterri par faible visibilité sur la piste principale de la ville avec cent passagers à bord.', 'The pilot has landed in bad visibility on the main runway of the city with hundred passengers on board.',
    'The pilot landed in low visibility on the main runway of the city with a hundred passengers on board.', ['low', 'high']],
];

describe.each(CASES)('%s: %s', (check, sourceText, mtText, human, [from, to]) => {
  const [source, mt] = [pair.source.analyse(sourceText), pair.target.analyse(mtText)];
  const [right, wrong] = [human, human.replace(from, to)].map((text) => pair.target.analyse(text));

  test(`tells "${from}" from "${to}"`, () => {
    const compare = comparer(pair, source, mt);
    expect([right, wrong].map((match) => CHECKS[check](compare(match)))).toEqual([false, true]);
  });

  test('the verifier takes only the human sentence', async () => {
    expect((await Promise.all([right, wrong].map(verifier(source, mt)))).map(Boolean)).toEqual([true, false]);
  });
});
