# Save as .github/workflows/translations.yml, with the repository and commit of Lacuna that you use.
name: Translations
on: pull_request

permissions:
  contents: read

jobs:
  lacuna:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: OWNER/lacuna@COMMIT
        with:
          fail-on: major
