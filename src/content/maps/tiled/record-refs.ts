import type { LoadState } from '../../load-state.ts';
import { tidied } from '../../parse/values.ts';
import { refIn } from '../../resolve-refs.ts';

/** The refs of every zone, since locations in several zones may share one map. */
export class RecordRefs {
  constructor(private readonly state: Pick<LoadState, 'records' | 'zones'>) {}

  /** `ZONE:REF` always counts, because nothing else is written so. Linking reports it if it is wrong. */
  has(written: string): boolean {
    const { records, zones } = this.state;
    const ref = tidied(written).replace(/^!/, '');
    return /^[^:]+:[^:]+$/.test(ref) || zones.some((zone) => records.has(`${zone.ref}:${ref}`));
  }

  all(): string[] {
    return [...this.state.records.keys()].map(refIn);
  }
}
