appId: dev.thalweg.workbench
productName: Thalweg
directories:
  output: release
# Every bundle holds its own libraries, so no node_modules are packed.
files:
  - dist/{electron,worker,renderer,kits}/**
  - electron/icon.png
  - presets/**/*.{json,png}
  - LICENSE
icon: electron/icon.png
asar: true
asarUnpack: electron/icon.png
npmRebuild: false
publish: null
extraMetadata:
  # A .deb must name a homepage. This reserved name stands in until the project has one.
  homepage: https://thalweg.invalid

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

linux:
  target: [AppImage, deb]
  category: Development
  # `thalweg` is the command line's name.
  executableName: thalweg-workbench
  # Names the launcher as the window is named, so that the dock shows its icon.
  syncDesktopName: true
  maintainer: The Thalweg project
  synopsis: Endless cave and river terrain, proved flyable

mac:
  target: dmg
  category: public.app-category.developer-tools
  # Signed ad hoc. With a certificate, name it here and turn the hardened runtime on.
  identity: '-'
  hardenedRuntime: false

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
