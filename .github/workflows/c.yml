# Does what a user of the C library does, on real systems. `.ci/run` has every other check.
name: C
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update

      - name: Follow the README, and install
        if: runner.os != 'Windows'
        run: |
          cargo build --release
          cc examples/c/validate.c -Iinclude -Ltarget/release -lsudoku_validator -Wl,-rpath,"$PWD/target/release" -o target/validate
          target/validate
          make run
          make test
          make
          sudo make install
          if [[ $RUNNER_OS == Linux ]]; then sudo ldconfig; fi
          cc tests/install/consumer/main.c -lsudoku_validator -o linked
          ./linked | grep '^1 0 '
          make lib
      - name: Follow the README, and install, on Windows
        if: runner.os == 'Windows'
        run: |
          cmake -S . -B build
          cmake --build build --config Release
          build/Release/validate.exe
          cmake --install build --prefix "$RUNNER_TEMP/prefix"
          echo "$RUNNER_TEMP/prefix/bin" >>"$GITHUB_PATH"

      - name: Link a program to each installed library
        run: |
          cmake -S tests/install/consumer -B consumer -DCMAKE_PREFIX_PATH="$RUNNER_TEMP/prefix" \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=programs -DCMAKE_BUILD_TYPE=Release
          cmake --build consumer --config Release
          consumer/programs/shared | grep '^1 0 '
          consumer/programs/static | grep '^1 0 '
      - name: Run every C and C++ example and test
        run: ctest --test-dir build -C Release --output-on-failure --no-tests=error --label-regex '^c$'
