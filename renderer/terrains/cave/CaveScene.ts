import { byName } from '#shared/core/names';
import { ringIndex } from '#shared/core/ring';
import { LIFT, type Buttons } from '#shared/playable/buttons';
import type { GameEvent } from '#shared/playable/events';
import type { Point } from '#shared/playable/game';
import type { CaveGame } from '#shared/terrains/cave/game/game';
import { REACH, type Scenery } from '#shared/terrains/cave/paint';
import { PUFF, SHIELD } from '../../game/art/effects';
import { silhouetteOf } from '../../game/art/sprite';
import { drawBar, HUD_TEXT, scoreText } from '../../game/hud';
import { INK, WHITE } from '../../game/Painter';
import type { Look, Particles } from '../../game/Particles';
import {
  between,
  fitArt,
  showsShield,
  type ControlWords,
  type Frame,
  type Instructions,
  type Scene,
} from '../../game/scene';
import { COIN, HELICOPTER, HELICOPTER_BODY } from './art';
import { CaveLayer } from './CaveLayer';

const SMOKE: Look = { frames: PUFF, life: 40, tint: INK.g, alpha: 0.55, scatter: 0.08, rise: 0.06 };
const THRUST: Look = { ...SMOKE, tint: INK.l, alpha: 0.75 };
const BLAZE: Look = { ...SMOKE, life: 24, tint: INK.c, alpha: 0.9 };
const STREAKS = 9;
/** A whole number of chunks, and more than can show to the left of the helicopter. */
const LEAD = 1024;

export class CaveScene implements Scene {
  readonly steers = false;
  readonly chops = true;
  readonly width: number;
  readonly height: number;
  private readonly layer = new CaveLayer();
  readonly terrain = this.layer.view;
  private readonly scenery: Scenery;
  private readonly art: ReturnType<typeof fitArt>;
  /** The map's x at the left of the screen. */
  private camera = 0;

  constructor(private readonly game: CaveGame) {
    this.width = game.screen.size;
    this.height = game.preset.height;
    this.scenery = sceneryAhead(game);
    this.art = fitArt(game.preset.craft, HELICOPTER_BODY);
  }

  instructions({ hold }: ControlWords): Instructions {
    return { start: [], flying: [`${hold} TO CLIMB`, 'LET GO TO FALL'] };
  }

  effort(pressed: Buttons): number {
    return pressed & LIFT ? 1.3 : 0.5;
  }

  /** Coins rise in pitch as the combo bar fills. */
  pitchOf({ kind }: GameEvent): number {
    return kind === 'coin' ? 2 ** (this.game.combo / this.game.preset.game.combo / 2) : 1;
  }

  left(x: number): number {
    return x - this.camera;
  }

  top(y: number): number {
    return y;
  }

  drawGround({ painter, blend }: Frame): void {
    const { before, flight, craftX } = this.game;
    this.camera = painter.snap(between(before.x, flight.x, blend) / this.game.pixel - craftX);
    const from = Math.floor(this.camera) + LEAD;
    const columns = { from, to: from + this.width + REACH + 1 };
    this.layer.draw(this.scenery, columns, { x: this.left(-LEAD), y: 0, zoom: 1 });
  }

  drawActors(frame: Frame): void {
    const { painter, blend, time } = frame;
    const { before, flight, craftX, coins, crash, shield, preset } = this.game;
    const { craft, game: settings } = preset;
    if (shield > settings.warningTicks) this.drawStreaks(frame);

    const coinArt = fitArt(
      { width: settings.coinSize, height: settings.coinSize },
      { x: 0, y: 0, width: 9, height: 9 },
    );
    for (const { x, y, state } of coins) {
      if (state === 'taken') continue;
      const art = COIN[Math.floor(time / 7 + x) % COIN.length];
      painter.sprite(
        art,
        this.left(x) + coinArt.x,
        y + coinArt.y,
        WHITE,
        state === 'missed' ? 0.4 : 1,
        coinArt.size,
      );
      if (frame.hitBoxes) painter.outline(this.left(x), y, settings.coinSize, settings.coinSize, INK.c);
    }

    const y = between(before.y, flight.y, blend) / this.game.pixel;
    const rotor = crash ? 0 : Math.floor(time / (frame.pressed & LIFT ? 1.5 : 3)) % HELICOPTER.length;
    painter.sprite(
      HELICOPTER[rotor],
      craftX + this.art.x,
      y + this.art.y,
      crash ? INK.g : WHITE,
      1,
      this.art.size,
    );
    if (showsShield(shield, settings.warningTicks, time)) {
      const radius = (SHIELD.length * this.art.size) / 2;
      const tint = shield > settings.warningTicks ? WHITE : INK.y;
      painter.sprite(
        SHIELD,
        craftX + craft.width / 2 - radius - 1,
        y + craft.height / 2 - radius,
        tint,
        1,
        this.art.size,
      );
    }
    if (!frame.hitBoxes) return;
    painter.outline(craftX, Math.floor(y), craft.width, craft.height, INK.e);
    for (const rock of this.game.screen.rocks)
      painter.outline(this.left(rock.x), rock.y, rock.width, rock.height, INK.r);
  }

  drawGhost({ painter }: Frame, { x, y }: Point): void {
    painter.sprite(
      silhouetteOf(HELICOPTER[0]),
      this.left(x) + this.art.x,
      y + this.art.y,
      INK.e,
      0.6,
      this.art.size,
    );
  }

  drawHud({ painter, time }: Frame, width: number): void {
    const { score, speed, combo, boosts, shield, preset } = this.game;
    const { boostTicks, warningTicks } = preset.game;
    painter.text(scoreText(score), 4, HUD_TEXT, INK.w);
    painter.text(`×${speed}`, width - 4, HUD_TEXT, shield > 0 ? INK.c : INK.l, 1);
    if (!boosts) return;
    if (shield === 0) drawBar(painter, width, combo / preset.game.combo, INK.y, preset.game.combo);
    else
      drawBar(
        painter,
        width,
        shield / boostTicks,
        showsShield(shield, warningTicks, time) ? INK.c : INK.r,
        1,
      );
  }

  trail(particles: Particles, pressed: Buttons): void {
    const { tick, flight, shield, preset } = this.game;
    const look = shield > preset.game.warningTicks ? BLAZE : pressed & LIFT ? THRUST : SMOKE;
    if (tick % (look === SMOKE ? 5 : 2) === 0) {
      particles.add(
        look,
        flight.x / this.game.pixel + this.art.x,
        flight.y / this.game.pixel + preset.craft.height / 2,
      );
    }
  }

  destroy(): void {
    this.layer.destroy();
  }

  private drawStreaks({ painter, time }: Frame): void {
    for (let streak = 0; streak < STREAKS; streak++) {
      const travelled = time * (6 + (streak % 3)) + streak * 53;
      const lap = Math.floor(travelled / (2 * this.width));
      const y = (streak * 37 + lap * 59) % this.height;
      painter.rect(this.width - (travelled % (2 * this.width)), y, 18, 1, INK.w, 0.3);
    }
  }
}

/** The cave, moved right by `LEAD` columns that repeat its first, to fill the screen behind the start. */
function sceneryAhead({ ahead, preset }: CaveGame): Scenery {
  const slotAt = (x: number): number => ringIndex(ahead, Math.max(0, x - LEAD));
  return {
    height: preset.height,
    coloursAt: (x) => byName(preset.biomes, ahead.chunks[slotAt(x)].biome)!.colors,
    roofAt: (x) => ahead.roof[slotAt(x)],
    floorAt: (x) => ahead.floor[slotAt(x)],
    rocksAt: () => ahead.rocks.map((rock) => ({ ...rock, x: rock.x + LEAD })),
  };
}
