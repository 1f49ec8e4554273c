import { expose, transfer } from 'comlink'
import { LiveCheck, type Report } from '../../shared/play/check/LiveCheck'

class WorkerCheck extends LiveCheck {
  override async run(): Promise<Report | null> {
    const report = await super.run()
    return report?.reachable ? transfer(report, [report.reachable.buffer]) : report
  }
}

expose(new WorkerCheck())
