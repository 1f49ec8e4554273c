appId: app.belfry.editor
icon: resources/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
# The window's code is all bundled. Only the command line needs packages, and npm installs that.
files:
  - out/**
  - LICENSE
  - '!**/node_modules/**'
extraMetadata:
  # Electron is a dependency so that npm can give Belfry its own version; electron-builder refuses one there.
  dependencies: null
  # A .deb must name a homepage, and Belfry has none.
  homepage: about:blank
npmRebuild: false
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: belfry
    name: Belfry level
    description: Belfry level
    mimeType: application/x-belfry
    role: Editor
mac:
  category: public.app-category.developer-tools
  target: dmg
win:
  target: nsis
nsis:
  # File associations are registered only by an install for all users.
  perMachine: true
  oneClick: false
linux:
  category: Graphics
  maintainer: The Belfry contributors
  syncDesktopName: true
  target:
    - AppImage
    - deb
