import { Unplug } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../widgets/Button'
import { Empty } from '../widgets/Empty'
import styles from './failures.module.css'

export function StartFailure({ error }: { readonly error: unknown }): ReactNode {
  return (
    <main className={styles.crash}>
      <Empty
        icon={Unplug}
        title="Belfry couldn’t start"
        action={<Button onClick={() => location.reload()}>Try again</Button>}
      >
        {error instanceof Error ? error.message : String(error)}
      </Empty>
    </main>
  )
}
