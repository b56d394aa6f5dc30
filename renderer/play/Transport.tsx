import {
  Gamepad2,
  Pause,
  Play,
  RotateCcw,
  Snail,
  StepBack,
  StepForward,
  Volume2,
  VolumeX,
  X,
} from 'lucide-react';
import { Slider } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Phase, Session } from '../game/session';
import { useStored } from '../host/stored';
import { useActions, type Action } from '../state/actions';
import { ActionButton } from '../ui/Button';
import { useBench } from './bench';
import { restart, takeOver, watch } from './commands';
import { tapeOf, useFlight, withSession } from './flight';
import { MUTED } from './GameView';
import { seconds, useTick } from './useTick';

const TIME_SCALES = [1, 0.5, 0.25];
const group = 'Play';

/** The strip above the game: the clock's controls, and a replay's scrubber. */
export function Transport({ session }: { session: Session }): ReactNode {
  const { phase, tape } = useFlight();
  const timeScale = useBench((state) => state.timeScale);
  const [muted, setMuted] = useStored(MUTED, false);
  const isFlying = phase === 'flying';
  const actions = {
    pause: {
      id: 'pause',
      label: isFlying ? 'Pause' : 'Go',
      group,
      shortcut: 'P',
      icon: isFlying ? Pause : Play,
      run: () => session.togglePause(),
    },
    back: {
      id: 'step-back',
      label: 'Step back one tick',
      group,
      shortcut: ',',
      icon: StepBack,
      enabled: () => session.game.tick > 0 || isFlying,
      run: () => watch(tape ?? tapeOf(session.run), session.game.tick - 1, 'paused'),
    },
    step: {
      id: 'step',
      label: 'Step one tick',
      group,
      shortcut: '.',
      icon: StepForward,
      enabled: () => !session.isAtEnd() || session.hasCaughtUp(),
      run: () => session.stepOnce(),
    },
    restart: { id: 'restart', label: 'Restart', group, shortcut: 'Backspace', icon: RotateCcw, run: restart },
    slow: {
      id: 'slow-motion',
      label: 'Slow motion',
      group,
      shortcut: 'T',
      icon: Snail,
      run: () =>
        useBench.setState({
          timeScale: TIME_SCALES[(TIME_SCALES.indexOf(timeScale) + 1) % TIME_SCALES.length],
        }),
    },
    mute: {
      id: 'mute',
      label: 'Mute',
      group,
      shortcut: 'M',
      icon: muted ? VolumeX : Volume2,
      run: () => setMuted(!muted),
    },
  } satisfies Record<string, Action>;
  useActions(Object.values(actions));

  return (
    <>
      <div className="toolbar">
        <ActionButton action={actions.pause} />
        <ActionButton action={actions.back} />
        <ActionButton action={actions.step} />
        <ActionButton action={actions.restart} />
        <ActionButton
          action={actions.slow}
          look="quiet"
          pressed={timeScale !== 1}
          aria-label={`Slow motion ${timeScale * 100}%`}
        >
          {`${timeScale * 100}%`}
        </ActionButton>
        <span className="grow" />
        <span role="status" aria-label="Game state" className="visually-hidden">
          {describe(session, phase!)}
        </span>
        <ActionButton action={actions.mute} pressed={muted} />
      </div>
      {tape && <Scrubber session={session} />}
    </>
  );
}

function describe({ watching, game }: Session, phase: Phase): string {
  if (phase === 'crashed') return game.over ? 'Game over' : 'Crashed';
  return { ready: 'Ready', paused: 'Paused', stunned: 'Crashing', flying: watching ? 'Replaying' : 'Flying' }[
    phase
  ];
}

function Scrubber({ session }: { session: Session }): ReactNode {
  const tick = useTick(session);
  const { tape, ticks } = session.watching!;
  const takeControls: Action = {
    id: 'take-over',
    label: 'Take the controls here',
    group,
    shortcut: 'F',
    icon: Gamepad2,
    enabled: () => !session.game.over,
    run: () => takeOver(tape, session.game.tick),
  };
  const leave: Action = {
    id: 'leave-replay',
    label: 'Leave the replay',
    group,
    shortcut: 'Escape',
    icon: X,
    run: () => withSession(() => session.leaveReplay()),
  };
  useActions([takeControls, leave]);
  return (
    <div className="toolbar scrubber">
      <Slider.Root
        className="slider"
        max={Math.max(1, ticks)}
        value={[tick]}
        onValueChange={([to]) => session.seek(to)}
      >
        <Slider.Track className="slider-track">
          <Slider.Range className="slider-fill" />
        </Slider.Track>
        <Slider.Thumb
          className="slider-thumb"
          aria-label="Replay position"
          aria-valuetext={seconds(tick, session.rate)}
        />
      </Slider.Root>
      <span className="muted">
        {seconds(tick, session.rate)} of {seconds(ticks, session.rate)}
      </span>
      <ActionButton action={takeControls} />
      <ActionButton action={leave} />
    </div>
  );
}
