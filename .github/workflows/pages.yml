# Publishes the game. In the repository's settings, set Pages to deploy from GitHub Actions.
# For friends on separate devices, add the variable SPADES_RELAY: see docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - run: python3 build.py --address "$ADDRESS" ${RELAY:+--relay "$RELAY"}
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          RELAY: ${{ vars.SPADES_RELAY }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - id: deployed
        uses: actions/deploy-pages@v4
