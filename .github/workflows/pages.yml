# Publishes the app for phones. In the repository's settings, set the source of Pages to GitHub Actions.
name: App on GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python3 run.py app dist/app
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/app
      - id: deployment
        uses: actions/deploy-pages@v4
