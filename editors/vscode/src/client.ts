// The connection to one server process, which can be ended in any state.

import type * as vscode from "vscode";
import {
  CloseAction,
  type Executable,
  LanguageClient,
  type LanguageClientOptions,
  type MessageSignature,
  type MessageTransports,
  State,
} from "vscode-languageclient/node";

export class Client extends LanguageClient {
  /** True from the call of `end`. Failures after that are expected, so they are only logged. */
  isEnding = false;
  private readonly wakeOnEnd = new Set<() => void>();

  constructor(executable: Executable, options: LanguageClientOptions) {
    super("mlird", executable, {
      ...options,
      // Whoever calls `start` reports the failure.
      initializationFailedHandler: () => false,
      errorHandler: {
        error: (...details) => onFailure.error(...details),
        closed: () =>
          this.isEnding ? { action: CloseAction.DoNotRestart, handled: true } : onFailure.closed(),
      },
    });
    const onFailure = this.createDefaultErrorHandler();
  }

  /** Waits for `work`, which a stuck server never finishes. Gives undefined if the client ends. */
  async untilEnded<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      const wake = () => {
        resolve(undefined);
      };
      this.wakeOnEnd.add(wake);
      work.then(resolve, reject).finally(() => this.wakeOnEnd.delete(wake));
      if (this.isEnding) {
        wake();
      }
    });
  }

  /** Waits until the server is ready and knows the open documents, or until it has failed. */
  async waitForStart(): Promise<void> {
    // The state is `Running` a little too early. A further `start` waits for the one under way.
    if (this.state === State.Starting || this.state === State.Running) {
      await this.untilEnded(this.start().catch(() => undefined));
    }
  }

  /** Asks the server to exit. Kills one that is still starting, or that does not answer in time. */
  async end(): Promise<void> {
    this.isEnding = true;
    for (const wake of this.wakeOnEnd) {
      wake();
    }
    const process = this.serverProcess;
    try {
      await this.dispose();
    } catch (error) {
      this.warn(`The server did not stop by itself: ${String(error)}`);
      process?.kill("SIGKILL");
    }
  }

  protected override async createMessageTransports(encoding: string): Promise<MessageTransports> {
    const transports = await super.createMessageTransports(encoding);
    // `end` may have come before there was a process to kill.
    if (this.isEnding) {
      this.serverProcess?.kill("SIGKILL");
    }
    return transports;
  }

  override error(message: string, data?: unknown, notify?: boolean | "force"): void {
    super.error(message, data, this.isEnding ? false : notify);
  }

  /** A request that a restart cuts off is no failure to tell the user of. */
  override handleFailedRequest<T>(
    type: MessageSignature,
    token: vscode.CancellationToken | undefined,
    error: unknown,
    defaultValue: T,
    ...options: boolean[]
  ): T {
    return this.isRunning()
      ? super.handleFailedRequest(type, token, error, defaultValue, ...options)
      : defaultValue;
  }
}
