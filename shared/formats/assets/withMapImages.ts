import type { FormatHost } from '../format'
import { isMapImage } from './isMapImage'

const loadMapImages = async (host: FormatHost) => new (await import('./MapImages')).MapImages(host)

/** Lets a host measure and draw a map that serves as an image. Its `readAsset` must hand such a map over. */
export function withMapImages(host: FormatHost): FormatHost {
  return {
    ...host,
    imageSize: (path) =>
      isMapImage(path)
        ? loadMapImages(host).then((maps) => maps.sizeOf(path).catch(() => null))
        : host.imageSize(path),
    drawMap: async (path, files) =>
      isMapImage(path)
        ? (await loadMapImages({ ...host, readAsset: (file) => files.readAsset(file) }))
            .pixelsOf(path)
            .catch(() => 'damaged' as const)
        : null,
  }
}
