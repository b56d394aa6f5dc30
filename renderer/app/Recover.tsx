import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '#shared/core/failure';
import { save } from '../files/save';
import { perform } from '../state/actions';
import { Button } from '../ui/Button';
import { Empty } from '../ui/Layout';

interface Props {
  /** What to call it, such as `The status bar`. */
  part: string;
  /** It has room for more than one line. */
  large?: boolean;
  children: ReactNode;
}

interface State {
  message?: string;
}

/** Keeps a fault in one part of the window from taking the rest, and so Save, down with it. */
export class Recover extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    const { part, large, children } = this.props;
    if (this.state.message === undefined) return children;
    const title = `${part} stopped`;
    const text = `Your preset is safe. ${this.state.message}`;
    const buttons = (
      <>
        <Button onClick={() => this.setState({ message: undefined })}>Try again</Button>
        <Button onClick={() => void perform({ run: save })}>Save</Button>
      </>
    );
    return large ? (
      <Empty icon={TriangleAlert} title={title} text={text}>
        {buttons}
      </Empty>
    ) : (
      <div className="row stopped" role="alert">
        <TriangleAlert className="danger" />
        <span className="truncate">
          {title}. {text}
        </span>
        {buttons}
      </div>
    );
  }
}
