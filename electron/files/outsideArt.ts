import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { absolutePath, isInside } from './absolutePath'
import { IMAGE_NAME } from './imageSize'
import { isSafeToLookAt } from './networkHosts'
import { realLocation } from './realLocation'

function repositoryOf(folder: string): string[] {
  if (existsSync(absolutePath(folder, '.git'))) return [folder]
  return dirname(folder) === folder ? [] : repositoryOf(dirname(folder))
}

/** Such as `.env` or `.git/config`, which a property could name. */
const isHiddenIn = (home: string, place: string): boolean =>
  !IMAGE_NAME.test(place) && place.slice(home.length).includes('/.')

/**
 * Those of a level's art files that lie under none of `folders`, its own folder and its git repository, or are
 * hidden there and no image. * Links are followed, since a stranger's level may come with one that leads anywhere.
 */
export async function outsideArt(
  art: readonly string[],
  levelPath: string | null,
  folders: readonly string[],
): Promise<string[]> {
  const own = levelPath === null ? [] : [await realLocation(dirname(levelPath))]
  const others = await Promise.all(folders.map((folder) => realLocation(folder)))
  const homes = [...own, ...own.flatMap(repositoryOf), ...others]
  const places = await Promise.all(
    art
      .filter(isSafeToLookAt)
      .filter(existsSync)
      .map((path) => realLocation(path)),
  )
  return [...new Set(places)].filter(
    (place) => !homes.some((home) => isInside(home, place) && !isHiddenIn(home, place)),
  )
}
