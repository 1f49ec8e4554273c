import { useState, type ReactNode } from 'react'
import iconUrl from '../../../resources/icon.svg'
import { SAMPLES, type Sample } from '../../../shared/samples/samples'
import { addDocument } from '../../state/documents'
import { showView } from '../../state/panes'
import { CommandButton } from '../../widgets/CommandButton'
import styles from './HomeScreen.module.css'
import { SampleThumbnail } from './SampleThumbnail'

function openSample({ create, view }: Sample): void {
  addDocument(create(), null)
  showView(view)
}

function SampleCard({ sample }: { readonly sample: Sample }): ReactNode {
  const [pointedAt, setPointedAt] = useState(false)
  return (
    <button
      type="button"
      className={styles.sample}
      onClick={() => openSample(sample)}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <SampleThumbnail sample={sample} moving={pointedAt} />
      <strong>{sample.title}</strong>
      <span className={styles.muted}>{sample.description}</span>
    </button>
  )
}

export function HomeScreen(): ReactNode {
  return (
    <section className={styles.home} aria-label="Welcome">
      <div className={styles.column}>
        <div className={styles.masthead}>
          <img src={iconUrl} alt="" width={48} height={48} />
          <div className={styles.welcome}>
            <h2>Welcome to Belfry</h2>
            <p className={styles.muted}>Paint one grid, see it four ways, and play it.</p>
          </div>
          <div className={styles.actions}>
            <CommandButton id="file.open">Open…</CommandButton>
            <CommandButton id="level.new" variant="primary">
              New level…
            </CommandButton>
          </div>
        </div>
        <div>
          <h3 className={styles.heading}>Samples</h3>
          <div className={styles.samples}>
            {SAMPLES.map((sample) => (
              <SampleCard key={sample.id} sample={sample} />
            ))}
          </div>
        </div>
      </div>
    </section>
  )
}
