import { bridge } from '../../bridge/bridge'
import { createWebHost, type AssetFiles } from './createWebHost'

export const assetFiles: AssetFiles = {
  readAsset: (path) => bridge.readAsset({ path }),
  readSmallAssets: (paths) => bridge.readSmallAssets({ paths }),
  imageSizes: (paths) => bridge.imageSizes({ paths }),
  canCopy: (path) => bridge.canCopy({ path }),
  readTiledProjects: (path) => bridge.readTiledProjects({ path }),
  placeArt: (path, bytes) => bridge.placeArt({ path, bytes }),
}

/** The page's own host, for small things such as images and tilesets. */
export const formatHost = createWebHost(assetFiles)
