/** Tiled notes where a map or tileset was last exported to: a path that must follow the file when it moves. */
import { absoluteToStored } from '../assets/storedPaths'
import { childOf, element, type Element, type Owner } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { factsOf, type KeptPath } from './facts'

export function readExportTarget(file: TiledFile, at: Element): KeptPath | undefined {
  const $path = file.filePath(childOf(childOf(at, 'editorsettings'), 'export'), 'target')
  return $path ? { $path } : undefined
}

export function describeExportTarget(owner: Owner, path: string): Element | undefined {
  const target = factsOf(owner).exportTarget
  return (
    target &&
    element('editorsettings', {}, [element('export', { target: absoluteToStored(target.$path, path) })])
  )
}
