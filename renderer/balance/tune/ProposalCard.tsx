import { Check, CircleCheck, Save, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeInterval, describeMedian } from '#shared/balance/survival';
import { TOLERANCE } from '#shared/balance/tune/search';
import { perform } from '../../state/actions';
import { useDocument } from '../../state/document';
import { Button } from '../../ui/Button';
import { A_PLAYER, counted } from '../looks';
import { applyProposal, editionOf, saveEdition, type Proposal } from './tuner';

export function ProposalCard({ proposal }: { proposal: Proposal }): ReactNode {
  const { goal, outcomes, moves, source } = proposal;
  const text = useDocument((state) => state.text);
  const isRiver = useDocument((state) => state.preset.kind === 'river');
  const isMet = outcomes.every((outcome) => outcome.isMet);
  const isApplied = moves.length > 0 && text === proposal.text;
  const advice =
    isRiver && outcomes.length > 1
      ? 'A river is the same at every speed, so aim at one speed.'
      : 'Tick more numbers, or change the goal.';
  return (
    <section className="column proposal" aria-label="Result">
      <h3 className={`row ${isMet ? 'good' : 'warning'}`} role="status">
        {isMet ? <CircleCheck /> : <TriangleAlert />}
        {isMet
          ? `Reached: ${A_PLAYER[goal.player]} lasts about ${goal.seconds} s`
          : `Out of reach: this is the nearest to ${goal.seconds} s`}
      </h3>
      <p className="muted">
        {isMet ? `Within ${TOLERANCE * 100}%` : 'Measured'} on {counted(outcomes[0].after.runs, 'fresh run')}{' '}
        at each speed. {!isMet && advice}
      </p>
      <table className="figures">
        <thead>
          <tr>
            {['Speed', 'Median before', 'Median after', '95% interval', 'Goal'].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {outcomes.map(({ speed, before, after, isMet: isHit }) => (
            <tr key={speed}>
              <th scope="row">{speed}</th>
              <td className="muted">{describeMedian(before)}</td>
              <td>{describeMedian(after)}</td>
              <td className="muted">{describeInterval(after)}</td>
              <td className={isHit ? 'good' : 'warning'}>
                {isHit ? 'met' : (after.median.value ?? Infinity) > goal.seconds ? 'too easy' : 'too hard'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {moves.length === 0 ? (
        <p>No number changes.</p>
      ) : (
        <div className="row">
          <Button
            look="primary"
            icon={Check}
            disabled={text !== source}
            onClick={() => applyProposal(proposal)}
          >
            Apply
          </Button>
          <Button icon={Save} onClick={() => void perform({ run: () => saveEdition(proposal) })}>
            Save as {proposal.isEasier ? 'an' : 'a'} {editionOf(proposal)} edition…
          </Button>
          {isApplied && <span className="muted">Applied. One Undo takes it back.</span>}
          {!isApplied && text !== source && (
            <span className="warning">Outdated by an edit. Search again to apply.</span>
          )}
        </div>
      )}
      <ul className="moves" aria-label="Changes">
        {moves.map(({ knob, before, after }) => (
          <li key={knob.id}>
            <span>
              {knob.place} <span className="muted">{knob.group}</span>
            </span>
            <code>
              <del>{before}</del> <ins>{after}</ins>
            </code>
          </li>
        ))}
      </ul>
      {moves.some(({ after }) => after.includes('% speed')) && (
        <p className="muted">
          <code>curve(…) % speed</code> lists each speed, then the value at that speed.
        </p>
      )}
    </section>
  );
}
