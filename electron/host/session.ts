import { attempt, type Result } from '#shared/core/failure';
import { callInputs, type CallInput, type CallName, type CallOutput } from '#shared/protocol';
import type { Host } from './host';

type Handlers = {
  [Name in CallName]: (input: CallInput<Name>) => CallOutput<Name> | Promise<CallOutput<Name>>;
};

/** The host's side of one window. */
export class Session {
  private readonly handlers: Handlers;

  constructor(host: Host) {
    this.handlers = {
      greet: () => ({ poolSize: host.poolSize }),
      runJob: ({ lane, name, input }) => host.lanes[lane].run({ name, input }),
    };
  }

  call(name: unknown, input: unknown): Promise<Result<unknown>> {
    return attempt(() => {
      if (typeof name !== 'string' || !Object.hasOwn(callInputs, name))
        throw new Error('There is no such call.');
      return this.handlers[name as CallName](callInputs[name as CallName].parse(input) as never);
    });
  }
}
