/** The reason of every row of a shifted run but its first. */
export const SHIFTED_TOO = 'It is in a run of shifted rows that starts further up.';
