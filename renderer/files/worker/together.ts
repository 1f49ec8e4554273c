import { BATCH_SIZE } from '../../../shared/inBatches'

/** Questions about files that are asked in one go reach the shell as one call. */
export function together<Answer>(
  askAll: (paths: string[]) => Promise<readonly Answer[]>,
): (path: string) => Promise<Answer> {
  let gathering: { paths: string[]; answers: Promise<readonly Answer[]> } | undefined
  return (path) => {
    if (!gathering || gathering.paths.length >= BATCH_SIZE) {
      const paths: string[] = []
      const answers = Promise.resolve().then(() => {
        if (gathering?.paths === paths) gathering = undefined
        return askAll(paths)
      })
      gathering = { paths, answers }
    }
    const place = gathering.paths.push(path) - 1
    return gathering.answers.then((answers) => answers[place]!)
  }
}
