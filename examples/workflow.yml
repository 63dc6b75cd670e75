# Save as .github/workflows/toolport.yml. It expects toolport's repository at vendor/toolport, as a submodule;
# if you host a copy on GitHub, write `uses: OWNER/REPOSITORY@REF` instead.
name: Tool portability
on: pull_request
permissions:
  contents: read
jobs:
  toolport:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          submodules: true
      - uses: ./vendor/toolport
        with:
          paths: tools.json
          against: ${{ github.event.pull_request.base.sha }}
