// The word lists that the profile and the code share.

export const FUNCTION_WORD_LIST = `le la les l' l un une des du de d' d au aux ce c' c cet cette ces ceci cela ça celui celle ceux
  celles ci là mon ma mes ta tes sa ses notre nos votre vos leur leurs je j' j tu il elle on nous vous ils elles
  me m' te t' t se s' s moi toi soi lui eux y en qui que qu' qu quoi dont où lequel laquelle lesquels lesquelles
  auquel auxquels auxquelles duquel quel quelle quels quelles chaque tout tous toute toutes quelque quelques tel
  telle tels telles aucun aucune et ou mais donc ni si comme quand comment lorsque lorsqu' puisque puisqu' parce
  tandis afin alors ainsi à dans par pour sur sous avec sans chez entre contre depuis pendant durant avant après
  dès lors selon parmi envers jusque jusqu' via malgré auprès quant ne n' n non suis es êtes sont étais était
  étions étiez étaient étant fut furent soit soient sois soyez serai seras sera serons serez seront serais serait
  serions seriez seraient être avoir ai as a avons avez ont avais avait aviez avaient eu eut ayant aie ait ayez
  aient aurai auras aura aurons aurez auront aurais aurait aurions auriez auraient est sommes peux peut pouvons
  pouvez peuvent pouvait pouvaient pourra pourront pourrait pourraient pu puisse puissent dois doit devons devez
  doivent devait devra devront devrait devraient faut aussi très`;

export const NEGATION_LIST = 'pas jamais rien aucun aucune nul nulle nullement aucunement guère ni sans non';
