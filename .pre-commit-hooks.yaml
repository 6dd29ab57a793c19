- id: lacuna
  name: Check translations
  description: Check the translations that this commit changes, or whose source it changes.
  language: node
  entry: lacuna check .
  args: [--since, HEAD, --fail-on, major]
  # A changed source bears on translations that the commit does not touch.
  pass_filenames: false
  files: (?i)\.(json[cl5]?|arb|ya?ml|xml|strings(dict)?|xcstrings|properties|res[xw]|mdx?|markdown|x?html?|txt|srt|vtt|po|xlf|xliff|tmx|[ct]sv|xlsx)$
