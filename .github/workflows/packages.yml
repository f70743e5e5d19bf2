name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Runs the commands, and hosts and plays a game, in the program that PACKAGED_APP names.
  SMOKE_TEST: npx playwright test packaged-app

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22, cache: npm }
      - run: npm test

  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: npm run package
      - name: Smoke-test the deb, with the sandbox on
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./dist/*.deb
          test -f /etc/apparmor.d/wordtable
          wordtable check geese | grep ok
          PACKAGED_APP=/opt/Wordtable/wordtable $SMOKE_TEST
      - name: Smoke-test the AppImage
        run: PACKAGED_APP=$(realpath dist/*.AppImage) $SMOKE_TEST
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.tar.gz

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - name: Package, and sign if there is a certificate
        env:
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          [[ -n $WIN_CSC_LINK ]] || unset WIN_CSC_LINK WIN_CSC_KEY_PASSWORD
          npm run package
      - name: Install for everybody, and look for the firewall rule
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup-*.exe).FullName '/S', '/allusers' -Wait
          Get-NetFirewallRule -DisplayName Wordtable -ErrorAction Stop
      - name: Smoke-test the installed app
        run: PACKAGED_APP='C:\Program Files\Wordtable\Wordtable.exe' $SMOKE_TEST
      - name: Run the installed command
        shell: cmd
        run: echo geese| "C:\Program Files\Wordtable\bin\wordtable.cmd" check | findstr ok
      - name: Smoke-test the portable zip
        run: |
          7z x dist/*.zip -o"$RUNNER_TEMP/portable"
          PACKAGED_APP="$RUNNER_TEMP/portable/Wordtable.exe" $SMOKE_TEST
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*-setup-*.exe
            dist/*.zip

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - name: Package, and sign and notarise if there is a certificate
        env:
          CSC_LINK: ${{ secrets.MAC_CERTIFICATE }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          [[ -n $CSC_LINK ]] || unset CSC_LINK CSC_KEY_PASSWORD
          npm run package
      - name: Smoke-test the app in the Apple silicon dmg
        run: |
          hdiutil attach dist/*-arm64.dmg -mountpoint "$RUNNER_TEMP/dmg"
          app=$RUNNER_TEMP/dmg/Wordtable.app
          codesign --verify --deep --strict "$app"
          plutil -extract NSBonjourServices.0 raw "$app/Contents/Info.plist"
          PACKAGED_APP="$app/Contents/MacOS/Wordtable" $SMOKE_TEST
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*.dmg
