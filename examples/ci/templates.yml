# A GitHub workflow, for .github/workflows/. It marks each error and warning in the pull request.
# It expects vtc's npm tarball among the project's devDependencies.
name: Templates
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm ci
      - name: Check the templates
        run: node_modules/.bin/vtc check src --format github --deny-warnings
