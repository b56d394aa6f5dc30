import type { ReactNode } from 'react';
import type { Session } from '../game/session';
import { useSpeedPrinter } from '../ui/units';
import { seconds, useTick } from './useTick';

export function Readout({ session }: { session: Session }): ReactNode {
  const tick = useTick(session);
  const printSpeed = useSpeedPrinter();
  const { score, speed, distance, place } = session.game;
  const figures = {
    Time: seconds(tick, session.rate),
    Distance: `${distance} px`,
    Speed: printSpeed(speed),
    Score: score,
    Biome: place.biome,
  };
  return (
    <dl className="readout">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} data-figure={name}>
          <dt>{name}</dt>
          <dd className="truncate" title={String(figure)}>
            {figure}
          </dd>
        </div>
      ))}
    </dl>
  );
}
