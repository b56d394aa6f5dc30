import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '#shared/core/failure';
import { Button } from '../ui/Button';
import { Empty } from '../ui/Layout';

interface State {
  message?: string;
}

/** Keeps a fault in one workspace from taking the window, and so Save, down with it. */
export class Recover extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Empty
        icon={TriangleAlert}
        title="This workspace stopped"
        text={`Your preset is safe. ${this.state.message}`}
      >
        <Button onClick={() => this.setState({ message: undefined })}>Try again</Button>
      </Empty>
    );
  }
}
