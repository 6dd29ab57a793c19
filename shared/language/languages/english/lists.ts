// The word lists that the profile and the code share.

export const FUNCTION_WORD_LIST = `a an the this that these those some any each every either neither both all such another no not n't
  't nor none i me my myself you your yours yourself yourselves he him his himself she her hers herself its itself
  we our ours ourselves they them their theirs themselves oneself whom whose which what whatever whichever whoever
  there here when where why how whenever wherever whereby and or but so yet if because although though while
  whilst whereas whether unless until till since than as then of in on at to for from by with without within about
  above across after against along amid among amongst around before behind below beneath beside besides between
  beyond despite during into onto off out over per through throughout toward towards under up upon via be am is
  are was were been being have has had having do does did doing would shall should could must ought 's 're 've 'll
  'd 'm s don doesn didn isn aren wasn weren hasn haven hadn couldn wouldn shouldn ai also too very`;

export const NEGATION_LIST = "not n't 't no never none nothing nobody nowhere neither nor without non unable";
