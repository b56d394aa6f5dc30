import { Actor, CollisionType, vec, type Scene } from 'excalibur';
import type { RiverRow } from 'thalweg/runtime';

/** One collision body for each run of land in a row. Bodies that scroll away are used again. */
export class Banks {
  private readonly inUse: { row: number; body: Actor }[] = [];
  private readonly spare: Actor[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly cell: number,
  ) {}

  add({ index, row }: RiverRow): void {
    for (const run of row.matchAll(/#+/g)) {
      const body = this.spare.pop() ?? new Actor({ name: 'bank', collisionType: CollisionType.Fixed });
      body.collider.useBoxCollider(run[0].length * this.cell, this.cell, vec(0, 1));
      // The river counts upstream, and Excalibur counts down the screen.
      body.pos = vec(run.index * this.cell, -index * this.cell);
      if (!body.scene) this.scene.add(body);
      this.inUse.push({ row: index, body });
    }
  }

  recycleBefore(row: number): void {
    while (this.inUse.length > 0 && this.inUse[0].row < row) {
      const { body } = this.inUse.shift()!;
      body.collider.clear();
      this.spare.push(body);
    }
  }
}
