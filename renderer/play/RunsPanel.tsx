import { Download, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeRuns } from '#shared/game/recording';
import { fingerprintOf } from '#shared/playable/fingerprint';
import { defaultSpeed } from '#shared/terrains/common/speeds';
import { saveFiles } from '../files/choose';
import { fileStem } from '../files/openFile';
import { highScoreOf, type HighScores } from '../game/scores';
import { useStored } from '../host/stored';
import { useActions, type Action } from '../state/actions';
import { usePreset } from '../state/document';
import { useRuns, type OwnRun } from '../state/runs';
import { ActionButton } from '../ui/Button';
import { Section } from '../ui/Layout';
import { useSpeedPrinter } from '../ui/units';
import { watch } from './commands';
import { useFlight } from './flight';
import { HIGH_SCORES } from './runs';
import { seconds } from './useTick';

const NO_SCORES: HighScores = {};
const MOST_LISTED = 50;

export function RunsPanel(): ReactNode {
  const runs = useRuns((state) => state.runs);
  const preset = usePreset();
  const options = useFlight((state) => state.run?.options);
  const [scores] = useStored(HIGH_SCORES, NO_SCORES);
  const best = options ? highScoreOf(scores, { rules: fingerprintOf(preset), options }) : 0;
  const printSpeed = useSpeedPrinter();
  const speed = options?.speed ?? (defaultSpeed(preset) === 'ramp' ? 'ramp' : undefined);
  const content = (): string =>
    writeRuns(
      preset.name,
      runs.map(({ recording }) => recording),
    );
  const save: Action = {
    id: 'save-runs',
    label: 'Save my runs',
    group: 'Play',
    icon: Download,
    enabled: () => runs.length > 0,
    run: () =>
      saveFiles({
        title: 'Save my runs',
        name: `${fileStem()}.runs.json`,
        make: () => ({ content: content() }),
      }),
  };
  useActions([save]);
  return (
    <Section title="Runs" tools={<ActionButton action={save} />}>
      <p className="row high-score">
        <Trophy />
        <span className="grow">
          High score{' '}
          {typeof speed === 'number' ? `at speed ${printSpeed(speed)}` : `on the ${speed ?? 'ladder'}`}
        </span>
        <b>{best || '–'}</b>
      </p>
      {runs.length === 0 && <p className="muted">Press Space to fly. Each run is kept here, to replay.</p>}
      <ul>
        {runs
          .slice(-MOST_LISTED)
          .toReversed()
          .map((run) => (
            <RunItem key={run.number} run={run} isCurrent={run.recording.rules === fingerprintOf(preset)} />
          ))}
      </ul>
    </Section>
  );
}

function RunItem({
  run: { number, recording, preset },
  isCurrent,
}: {
  run: OwnRun;
  isCurrent: boolean;
}): ReactNode {
  const { options, inputs, outcome, assisted } = recording;
  const isWatched = useFlight((state) => state.tape?.inputs === inputs);
  const note = [assisted && 'assisted', !isCurrent && 'before an edit'].filter(Boolean).join(', ');
  return (
    <li>
      <button
        type="button"
        className="item run"
        aria-current={isWatched}
        onClick={() => watch({ preset, options, inputs })}
      >
        <Play />
        <span className="visually-hidden">Replay run</span>
        <span className="muted">{number}</span>
        <span>{seconds(outcome.ticks, preset.rate)}</span>
        <span className="grow truncate muted">{note}</span>
        <b>{outcome.score}</b>
      </button>
    </li>
  );
}
