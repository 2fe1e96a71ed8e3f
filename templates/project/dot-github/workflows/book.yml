# Checks every pull request, and publishes the default branch to GitHub Pages.
# Once, in the repository's Settings > Pages, set Source to "GitHub Actions".
name: Book

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install turnto
        run: npm install --no-audit --no-fund
      - name: Check the book
        run: npx --no turnto check --format github
      - name: Play its scenarios
        run: if [ -d scenarios ]; then npx --no turnto test; fi
      - name: Build the site
        run: npx --no turnto build --out _site
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: _site
          include-hidden-files: true

  publish:
    if: github.event_name != 'pull_request'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
