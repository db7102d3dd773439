# Build with `npm run dist`, which chooses the Linux targets and finds the homepage.
appId: app.tiltcade.arcade
productName: Tiltcade
artifactName: Tiltcade-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build

# Every library but koffi is bundled into dist, so nothing else is packed.
files:
  - dist/electron/**
  - dist/renderer/**
  - "!node_modules/**"
extraResources:
  - from: dist/licences
    to: licences
npmRebuild: false
electronLanguages: [en, en-US, de, nl, fr, es, es-419, es_419, pt-BR, pt_BR, pl, uk, ja, zh-CN, zh_CN]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  # Changing fuses breaks the ad hoc signature, and Apple Silicon would then call the app damaged.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: maze
    name: Hedgehog Maze level
    description: Hedgehog Maze level
    mimeType: application/x-tiltcade-maze
    role: Viewer

win:
  target:
    - target: nsis
      arch: [x64, arm64]
  # For the rotation lock. It lies beside the archive, from which a native library cannot be loaded.
  extraResources:
    - from: node_modules/.cache/koffi-${arch}/node_modules
      to: node_modules
      filter: ["koffi/**/{*.cjs,package.json,LICENSE.txt}", "@koromix/*/**/{index.js,package.json,*.node}"]
  signExts: [.node]
beforePack: ./build/windows/fetch-koffi.ts
nsis:
  # One installer for both processors. With the processor in the name, each would get its own as well.
  artifactName: Tiltcade-${version}-${os}.${ext}
  # For this user alone, so no administrator is asked for. The file association is then the user's too.
  oneClick: true
  perMachine: false
  packElevateHelper: false

mac:
  category: public.app-category.games
  minimumSystemVersion: "13.0"
  # Ad hoc. The release workflow names a real identity when it has a certificate.
  identity: "-"
  target:
    - target: dmg
      arch: [x64, arm64]

linux:
  category: Game
  maintainer: Tiltcade
  synopsis: An offline arcade of five games
  executableName: tiltcade
  syncDesktopName: true
  icon: build/icons
artifactBuildStarted: ./build/linux/add-launcher.ts
toolsets:
  # The default runtime needs libfuse2, which current Ubuntu lacks.
  appimage: 1.0.3
deb:
  packageCategory: games
  # The default is a library for tray icons, and there is none.
  recommends: []
  # The sandbox needs it on Ubuntu 24.04.
  appArmorProfile: build/linux/apparmor-profile
  # This list replaces the default one, which lacks the sound and GBM libraries.
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0t64 | libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libasound2t64 | libasound2
    - libgbm1
