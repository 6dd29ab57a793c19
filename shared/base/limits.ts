/** Every limit on input, in one place. `docs/limits.md` explains them. */
export const LIMITS = {
  /** UTF-16 code units in a source, a translation or an alternative. */
  segmentCharacters: 20_000,
  /** Other engines' translations in one row. */
  alternatives: 16,
  /** Objects and lists inside one another in a row of JSON. */
  fieldDepth: 500,
  /** UTF-16 code units in one line of a line-based file. */
  lineCharacters: 1_000_000,
  /** UTF-16 code units of a file held at once: an XML unit with what precedes it, a Trados file, a glossary. */
  heldCharacters: 100_000_000,
  /** XML elements held at once, likewise. */
  heldElements: 1_000_000,
  /** Elements inside one another in an XML file. */
  xmlDepth: 200,
  /** UTF-16 code units in a locale file, which is held whole. */
  localeCharacters: 20_000_000,
  /** UTF-16 code units in a document or subtitle file, or in plain text that is aligned. */
  documentCharacters: 2_000_000,
  /** Paragraphs, list items, rows, cues or lines in one. */
  documentBlocks: 20_000,
  /** Objects, lists or elements inside one another in a locale file or a document. */
  nestingDepth: 100,
  /** Values that the aliases of one YAML file stand for. */
  yamlAliasValues: 100_000,
  /** Bytes in a workbook, and in its parts once unpacked. */
  workbookBytes: 100_000_000,
  /** Parts in a workbook's zip: sheets, pictures and the like. */
  workbookParts: 20_000,
  /** XML elements in its sheets and strings. Excel's own files reach `workbookBytes` first. */
  workbookElements: 10_000_000,
  /** UTF-16 code units in its cells, where a shared string counts each time that it is used. */
  workbookCharacters: 100_000_000,
  /** Cells, with the gaps between them, in the rows that may be its headers, or in all rows of a glossary. */
  workbookTableCells: 5_000_000,
  /** Ranges of merged cells in it. */
  workbookMerges: 500_000,
  /** Rows with text that merged cells join into one unit. */
  mergedRows: 1_000,
  /** Branches of the plurals and selects in one ICU message. */
  messageBranches: 100,
  /** Plurals and selects inside one another in an ICU message. */
  messageDepth: 20,
  /** UTF-16 code units of all the sentences that one ICU message is checked as, on each side. */
  messageCharacters: 40_000,
  /** Plural forms joined by vertical bars. A text with more is checked whole. */
  barForms: 8,
  /** Damaged tags and placeholders in one segment that are repaired. With more, each is a suggestion. */
  markupRepairs: 200,
  /** Numbers in one segment that are dropped, added or changed. */
  unmatchedNumbers: 1_500,
  /** Spans of one segment for which words and places are sought. Each costs as much as its sentence is long. */
  candidateSpans: 400,
  /** UTF-16 code units of a source and its translation, times the alternatives, trials or insertions that each read them again. */
  rereadCharacters: 120_000,
  /** Pairs of terms in the glossaries of one run, and entries in its do-not-translate lists. */
  glossaryTerms: 200_000,
  /** Tokens on either side of a pair of sentences that the word aligner trains on. */
  trainingSentenceTokens: 200,
  /** Source tokens times target tokens, summed over those pairs: four bytes each, and about a million sentences. */
  trainingWordPairs: 800_000_000,
  /** Lines, paragraphs or pairs in one sentence index. */
  indexEntries: 5_000_000,
  /** Bytes of target text in one sentence index, and as many of source text, which keeps its file under 2 GB. */
  indexTextBytes: 500_000_000,
  /** Bytes in one HTML page or search reply, after decompression. */
  pageBytes: 5_000_000,
  /** Elements inside one another in an HTML page. */
  pageDepth: 100,
  /** Words taken from a word2vec file. */
  wordVectors: 200_000,
  /** Numbers in one of its vectors. */
  wordVectorDimensions: 1024,
  /** UTF-16 code units in the sentences that are sent to a translator, which keeps it within Amazon's 10,000 bytes. */
  translatorCharacters: 3_000,
  /** Faulty sentences in one segment for which a second opinion is sought. */
  segmentRepairs: 16,
  /** Segments or passages in one API request. */
  requestSegments: 1_000,
  /** Bytes in the body of one API request. Results repeat their rows, and must fit in a reply. */
  requestBytes: 2_000_000,
  /** Bytes in one API reply, as Lambda counts them. Its own limit is 6,291,456. */
  replyBytes: 6_000_000,
  /** Seconds for which `lacuna serve` works on a request. It is what one has on Lambda, so that clients meet one deadline. */
  requestSeconds: 24,
  /** CPU seconds that a row may take in `lacuna serve` without yielding. Twice this must fit in a request. */
  rowSeconds: 6,
  /** Bytes in the bodies of the requests that wait for a worker of `lacuna serve`. */
  queueBytes: 200_000_000,
  /** UTF-16 code units in a question. */
  questionCharacters: 2_000,
  /** Bytes in the file of one batch job. */
  batchFileBytes: 1_000_000_000,
  /** Bytes in a batch folder's options file, its glossary included. */
  batchOptionsBytes: 20_000_000,
  /** Chunks in one batch job, each of up to 2,000 rows or 1 MB. */
  batchChunks: 2_500,
  /** Rows in one evaluation, which are all held in memory. */
  evaluationRows: 100_000,
  /** UTF-16 code units of segments and findings in one review page, as JSON: about 100,000 segments. */
  reviewCharacters: 50_000_000,
  /** Bytes of source and translation on the page of `lacuna serve`, which a browser's tab must be able to keep. */
  pastedBytes: 3_000_000,
  /** Human translations in one row. */
  references: 16,
  /** Spans marked as omitted in one row. */
  omissionLabels: 200,
} as const;
