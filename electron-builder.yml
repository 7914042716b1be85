appId: org.proclab.desktop
productName: ProcLab
directories:
  output: release
  buildResources: resources/packaging
files:
  - dist
  - main/launcher
  - resources/packaging/icon.png
  - '!node_modules/better-sqlite3/{deps,src}'
extraResources:
  - from: resources/packaging/bin
    to: bin
  - from: resources/examples
    to: examples
# Worker threads, the native module and the command line all need real files.
asar: false
# better-sqlite3's own binaries serve Node and Electron alike.
npmRebuild: false
publish: null

electronFuses:
  # The `proclab` command is this binary acting as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - ext: plab
    name: ProcLab model
    mimeType: application/x-proclab
    role: Editor
  - ext: gps
    name: GPSS model
    mimeType: application/x-gpss
    role: Editor
    rank: Alternate

win:
  target: [nsis, portable]
nsis:
  include: resources/packaging/installer.nsh
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, uk_UA, ru_RU]
  artifactName: ProcLab-${version}-setup.${ext}
portable:
  artifactName: ProcLab-${version}-portable.${ext}

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.education
  # Flipping fuses breaks Electron's signature, and Apple silicon starts nothing unsigned.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [deb, AppImage]
  # `proclab` is the command line.
  executableName: proclab-desktop
  category: Education;Science
  maintainer: ProcLab
  vendor: ProcLab
  syncDesktopName: true
appImage:
  # The default puts --no-sandbox in the menu entry, even on systems where the sandbox works.
  executableArgs: []
deb:
  fpm:
    - resources/packaging/deb-command=/usr/bin/proclab
