import { stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { draft as draftSchema, type Draft, type LostDraft } from '#shared/protocol';
import { Records } from './state';

const HEARTBEAT_MS = 5000;

const copySchema = draftSchema.extend({
  pid: z.number(),
  keptAt: z.number(),
  /** Art that the text names by absolute path, and that the user had picked. */
  picked: z.array(z.string()).default([]),
});

interface WithPicked {
  picked: string[];
}

/** A copy of each window's unsaved text. One whose window has gone is lost work, to be offered. */
export class Recovery {
  private readonly copies: Records<z.infer<typeof copySchema>>;
  /** The session behind each draft that is being edited in this process. */
  private readonly owners = new Map<string, object>();
  private readonly heartbeat = setInterval(() => this.touchOwnCopies(), HEARTBEAT_MS).unref();

  constructor(stateFolder: string) {
    this.copies = new Records(join(stateFolder, 'recovery'), copySchema);
  }

  keep(id: string, draft: (Draft & WithPicked) | undefined, owner: object): Promise<void> {
    this.owners.set(id, owner);
    return this.copies.set(id, draft && { ...draft, pid: process.pid, keptAt: draft.keptAt ?? Date.now() });
  }

  drop(id: string): Promise<void> {
    return this.copies.set(id, undefined);
  }

  release(owner: object): void {
    for (const [id, holder] of this.owners) if (holder === owner) this.owners.delete(id);
  }

  /** The latest first. */
  async lost(): Promise<(LostDraft & WithPicked)[]> {
    const drafts: (LostDraft & WithPicked)[] = [];
    for (const [id, { pid, ...copy }] of await this.copies.all()) {
      if (!(await this.isBeingEdited(id, pid))) drafts.push({ id, ...copy });
    }
    return drafts.sort((a, b) => b.keptAt - a.keptAt);
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.copies.settled();
  }

  /** Process ids are used again, so another process's copy also has to have been touched lately. */
  private async isBeingEdited(id: string, pid: number): Promise<boolean> {
    if (pid === process.pid) return this.owners.has(id);
    try {
      process.kill(pid, 0);
      return Date.now() - (await stat(this.copies.pathOf(id))).mtimeMs < 3 * HEARTBEAT_MS;
    } catch {
      return false;
    }
  }

  private touchOwnCopies(): void {
    const now = new Date();
    for (const id of this.owners.keys()) utimes(this.copies.pathOf(id), now, now).catch(() => undefined);
  }
}
