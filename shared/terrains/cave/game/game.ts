import { hundredths } from '../../../core/numbers';
import { slotOf } from '../../../core/ring';
import { LIFT, type Buttons } from '../../../game/buttons';
import { Events, type EventKind } from '../../../game/events';
import {
  ESCAPE_TICKS,
  type Cause,
  type Crash,
  type GameOptions,
  type Mark,
  type Place,
  type Playable,
  type Point,
} from '../../../game/game';
import { CHUNK_WIDTH } from '../chunk';
import { physicsOf, stepFlight, type Flight, type Physics } from '../flight';
import type { CavePreset } from '../schema';
import { createScreen, hits, scrollTo, type CaveScreen } from '../screen';
import { Ladder } from './ladder';
import { aimAt, createRoute, type Route } from './route';
import { withScout, type ScoutedStream } from './scout';
import { openCaveFor } from './start';
import { bounce, createRelease, type Release } from './shield';

export interface Coin extends Point {
  state: 'waiting' | 'taken' | 'missed';
}

/** Columns kept behind the screen, for looking back into a crash. */
const HINDSIGHT = 384;
/** Invincibility does not start to run out until this much of the cave for a new speed has been made. */
const NEW_CAVE = 64;
const ESCAPE_BUDGET = 1_000_000;

export class CaveGame implements Playable {
  readonly kind = 'cave';
  readonly events = new Events();
  readonly flight: Flight;
  /** Where the helicopter was a tick ago. */
  readonly before: Point;
  readonly screen: CaveScreen;
  /** Those on screen, from left to right. */
  readonly coins: Coin[] = [];
  readonly ladder: Ladder;
  /** How far from the left of the screen the helicopter is. */
  readonly craftX: number;
  /** Whether coins fill the combo bar. */
  readonly boosts: boolean;
  tick = 0;
  combo = 0;
  shield = 0;
  crash: Crash | undefined;
  private coinScore = 0;
  private readonly physics: Physics;
  private readonly stream: ScoutedStream;
  private release?: Release;
  private escape?: Route;

  constructor(
    readonly preset: CavePreset,
    readonly options: GameOptions,
  ) {
    const { craft, game, view } = preset;
    const { speed, from = 0, start, terrainOnly } = options;
    const speeds = speed === undefined ? preset.speeds : [speed];
    const cave = openCaveFor(preset, options);
    this.craftX = Math.min(game.craftX, view >> 1);
    const size = Math.max(view, this.craftX + craft.width + 1);
    while (cave.column < from - size - CHUNK_WIDTH) cave.read();
    const addCoin = (x: number, y: number): unknown =>
      x > from && this.coins.push({ x, y, state: 'waiting' });
    this.stream = withScout(cave, preset, addCoin, size + HINDSIGHT);
    this.screen = createScreen(this.stream, size);
    this.ladder = new Ladder(speeds, this.stream, game);
    this.physics = physicsOf(craft);
    this.boosts = game.coins && game.boost && speed === undefined && !terrainOnly;
    this.flight = start
      ? { x: from * 100 + start.past, y: start.across, v: start.v }
      : { x: from * 100, y: cave.start * 100, v: 0 };
    this.scroll();
    if (from > 0 && !start) {
      this.flight.y = aimAt(this.screen, craft, this.flight.x, 0) * 100;
      this.shield = terrainOnly ? 0 : game.warningTicks;
    }
    this.before = { x: this.flight.x, y: this.flight.y };
  }

  get distance(): number {
    return Math.floor(this.flight.x / 100);
  }

  get speed(): number {
    return this.ladder.speeds[this.ladder.rung];
  }

  get score(): number {
    const flown = this.distance - (this.options.from ?? 0);
    return this.coinScore + Math.floor((flown * this.preset.game.chunkScore) / CHUNK_WIDTH);
  }

  get over(): boolean {
    return this.crash !== undefined;
  }

  get place(): Place {
    return this.placeOf(this.distance);
  }

  /** The screen's columns and more on both sides, which no player can see. */
  get ahead(): CaveScreen {
    return this.stream.ahead;
  }

  /** The first column beyond the right of the screen. */
  get sight(): number {
    return Math.ceil(this.flight.x / 100) - this.craftX + this.screen.size;
  }

  step(buttons: Buttons): void {
    if (this.crash) return;
    const { flight, screen, preset } = this;
    this.tick++;
    this.events.clear();
    this.before.x = flight.x;
    this.before.y = flight.y;
    const pressed = (buttons & LIFT) !== 0;
    stepFlight(flight, pressed, this.physics, hundredths(this.speed));
    this.scroll();

    if (this.shield > 0 || this.options.invincible) {
      if (bounce(flight, screen, preset)) this.announce('scrape');
    } else if (
      hits(screen, this.distance, Math.floor(flight.y / 100), preset.craft.width, preset.craft.height)
    ) {
      this.wreck();
      return;
    }
    this.collectCoins();
    if (this.shield > 0) this.wearShield(pressed);
    else this.climbLadder();
  }

  mark(): Mark {
    const flight = { ...this.flight };
    const speed = hundredths(this.speed);
    return ({ distance }) => {
      const { ahead } = this;
      const { craft } = this.preset;
      if (flight.x / 100 < ahead.end - ahead.size) return undefined;
      const route = (this.escape ??= Object.assign(createRoute(ahead, craft, { margin: 0, hold: 1 }), {
        budget: ESCAPE_BUDGET,
      }));
      route.startAt(flight);
      if (!route.reach(Math.min(ahead.end, distance + craft.width + (ESCAPE_TICKS * speed) / 100), speed))
        return undefined;
      const line: Point[] = [];
      do line.push({ x: route.first().x / 100, y: route.first().y / 100 });
      while (route.advance());
      return line;
    };
  }

  private scroll(): void {
    const { coins, screen } = this;
    scrollTo(screen, this.stream, this.sight);
    while (coins.length > 0 && coins[0].x + this.preset.game.coinSize < screen.end - screen.size)
      coins.shift();
  }

  private collectCoins(): void {
    const { craft, game } = this.preset;
    const { distance: x, events } = this;
    const y = Math.floor(this.flight.y / 100);
    for (const coin of this.coins) {
      if (coin.state !== 'waiting' || coin.x >= x + craft.width) continue;
      const counts = this.boosts && this.shield === 0;
      if (coin.x + game.coinSize <= x) {
        coin.state = 'missed';
        if (!counts || this.combo === 0 || game.missCost === 0) continue;
        this.combo = Math.max(0, this.combo - game.missCost);
        events.add('miss', coin.x + game.coinSize / 2, coin.y + game.coinSize / 2);
      } else if (coin.y < y + craft.height && y < coin.y + game.coinSize) {
        coin.state = 'taken';
        const points = Math.round((game.coinScore * hundredths(this.speed)) / 100);
        this.coinScore += points;
        events.add('coin', coin.x + game.coinSize / 2, coin.y + game.coinSize / 2, points);
        if (counts && ++this.combo >= game.combo) this.boost();
      }
    }
  }

  private boost(): void {
    const { boostTicks, warningTicks } = this.preset.game;
    this.combo = 0;
    this.ladder.boost();
    this.shield = Math.max(boostTicks, warningTicks) + 2;
    this.announce('boost');
  }

  private climbLadder(): void {
    const { rung } = this.ladder;
    if (!this.ladder.step(this.distance)) return;
    this.shield = this.preset.game.warningTicks;
    this.announce(this.ladder.rung < rung ? 'slower' : 'faster');
  }

  private wearShield(pressed: boolean): void {
    const { warningTicks } = this.preset.game;
    const { ahead } = this;
    if (this.shield === warningTicks + 1 && ahead.end < this.ladder.changeAt + NEW_CAVE) return;
    if (this.shield > 1) {
      if (--this.shield <= warningTicks && (warningTicks - this.shield) % 20 === 0) this.announce('warning');
      return;
    }
    this.release ??= createRelease(ahead, this.preset);
    if (this.release(this.flight, pressed, hundredths(this.speed))) this.shield = 0;
  }

  private wreck(): void {
    const { screen, distance, tick } = this;
    const { width, height } = this.preset.craft;
    const y = Math.floor(this.flight.y / 100);
    let column = distance;
    while (!hits(screen, column, y, 1, height) && column < distance + width) column++;
    const slot = slotOf(screen, column);
    const cause: Cause = y < screen.roof[slot] ? 'roof' : y + height > screen.floor[slot] ? 'floor' : 'rock';
    this.crash = { tick, distance, cause, ...this.placeOf(column) };
    this.announce('crash');
  }

  private placeOf(column: number): Place {
    const { index, run, entry } = this.screen.chunks[slotOf(this.screen, column)];
    return { index, biome: run.biome.name, entry: entry.index };
  }

  private announce(kind: EventKind): void {
    const { width, height } = this.preset.craft;
    this.events.add(kind, this.flight.x / 100 + width / 2, this.flight.y / 100 + height / 2);
  }
}
