// The word lists that the profile and the code share.

export const FUNCTION_WORD_LIST = `(ein|kein|mein|dein|sein|ihr|unser|eur|dies|jen|jed|welch|solch|manch|all)(|e|em|en|er|es) der die
  das den dem des dessen deren denen ich du er sie es wir mich dich sich uns euch euer mir dir ihm ihn ihnen man
  wer wen wem was wo wie wann und oder aber sondern denn doch sowie sowohl weder dass daß ob wenn weil da als
  obwohl während bevor nachdem damit indem sodass in im ins an am ans auf aufs aus bei beim mit nach von vom vor
  zu zum zur für durch gegen ohne um über unter zwischen neben hinter seit bis ab wegen trotz gegenüber innerhalb
  pro per je dabei dafür dagegen daher damit danach daran darauf daraus darin darüber darum davon dazu wobei hin
  her bin bist ist sind seid war warst waren wäre wären sei seien gewesen haben habe hast hat habt hatte hatten
  hätte hätten gehabt werden werde wirst wird werdet wurde wurden würden worden können kann kannst könnt könne
  konnte konnten könnte könnten müssen muss muß musst müsse musste mussten müsste sollen soll solle sollte sollten
  dürfen darf dürfte nicht auch so sehr ja noch schon dann`;

export const NEGATION_LIST = `kein(|e|em|en|er|es) keins nicht nichts nie niemals niemand niemandem niemanden nirgends nirgendwo
  keinerlei keineswegs keinesfalls weder ohne nein`;
