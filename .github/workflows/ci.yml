name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # Pinned, so that a new clippy lint does not fail an unrelated change.
      RUSTUP_TOOLCHAIN: "1.95"
      SPEC_URL: https://raw.githubusercontent.com/discord/discord-api-spec/74fda0fa/specs/openapi.json
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: curl --fail --silent --show-error --location --output "$RUNNER_TEMP/openapi.json" "$SPEC_URL"
      - run: DISCORD_OPENAPI="$RUNNER_TEMP/openapi.json" bash .ci/run

  dependencies:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command: check advisories licenses sources

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag devinette .
      - name: Play a move as the image's user, on its volume
        run: printf '/prix start\n500\n' | docker run --rm --interactive devinette play | grep 'Try 1'
