import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './Button';
import { returnFocus } from './focus';
import { keepEscape } from './TextInput';

interface DialogProps {
  title: string;
  width?: number;
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, width = 440, footer, onClose, children }: DialogProps): ReactNode {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="backdrop">
          <Radix.Content
            className="dialog"
            style={{ width }}
            aria-describedby={undefined}
            onEscapeKeyDown={keepEscape}
            onInteractOutside={closeOnlyFromBackdrop}
            onCloseAutoFocus={returnFocus}
          >
            <header>
              <Radix.Title>{title}</Radix.Title>
            </header>
            <div className="dialog-body">{children}</div>
            {footer && <footer>{footer}</footer>}
            {/* Last, so that the focus starts on the dialog's own controls. */}
            <Button
              look="quiet"
              className="icon dialog-close"
              icon={X}
              aria-label="Close"
              onClick={onClose}
            />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A notice floats outside the dialog too, and dismissing one is no reason to close. */
function closeOnlyFromBackdrop(event: Event): void {
  if (!(event.target as Element).matches('.backdrop')) event.preventDefault();
}

interface Question<Answer extends string> {
  title: string;
  message: ReactNode;
  /** The first is the one that Enter gives. */
  answers: readonly Answer[];
}

type Pending = Question<string> & { settle: (answer: string | undefined) => void };

const useQuestions = create<{ queue: Pending[] }>(() => ({ queue: [] }));

/** Asks in a dialog. Gives `undefined` if it is closed without an answer. */
export function ask<const Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const settle = (answer: string | undefined): void => {
      useQuestions.setState(({ queue }) => ({ queue: queue.slice(1) }));
      resolve(answer as Answer | undefined);
    };
    useQuestions.setState(({ queue }) => ({ queue: [...queue, { ...question, settle }] }));
  });
}

export function Questions(): ReactNode {
  const question = useQuestions((state) => state.queue.at(0));
  if (!question) return null;
  const { title, message, answers, settle } = question;
  const buttons = answers.map((answer, index) => (
    <Button key={answer} look={index === 0 ? 'primary' : 'plain'} onClick={() => settle(answer)}>
      {answer}
    </Button>
  ));
  return (
    <Dialog key={title} title={title} footer={buttons} onClose={() => settle(undefined)}>
      <div>{message}</div>
    </Dialog>
  );
}
