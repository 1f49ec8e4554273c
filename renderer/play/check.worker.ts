import { expose, transfer } from 'comlink'
import { LiveCheck } from '../../shared/play/check/LiveCheck'

class WorkerCheck extends LiveCheck {
  override reachableIn(id: string, ifChanged: boolean): Uint8Array | null {
    const cells = super.reachableIn(id, ifChanged)
    return cells && transfer(cells, [cells.buffer])
  }
}

expose(new WorkerCheck())
