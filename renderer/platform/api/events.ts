import { fromJson } from '../../../engine/base/json.ts';
import type { Events, ServiceEvent } from '../../../main/service/events.ts';

/** The service's events, plus `connection`: true on connect, false on disconnect. */
type WindowEvents = Events & { connection: boolean };

let token = new URLSearchParams(globalThis.location?.search).get('token') ?? '';

export const getToken = (): string => token;

const eventBus = new EventTarget();
let source: EventSource | undefined;

function emitEvent(name: string, detail: unknown): void {
  eventBus.dispatchEvent(new CustomEvent(name, { detail }));
}

function openEventSource(): EventSource {
  const stream = new EventSource(`/api/events?token=${token}`);
  stream.onopen = () => emitEvent('connection', true);
  stream.onerror = () => emitEvent('connection', false);
  stream.onmessage = (message: MessageEvent<string>) => {
    const { name, data } = fromJson(message.data) as ServiceEvent;
    emitEvent(name, data);
  };
  return stream;
}

/**
 * A service restarted on the same port has a new token. This sends the page's token to the earlier pages of its origin,
 * and reconnects with the token of a later one. Call it once.
 */
export function broadcastToken(): void {
  const channel = new BroadcastChannel('token');
  channel.postMessage(token);
  channel.onmessage = ({ data }: MessageEvent<string>) => {
    if (data === token) return;
    token = data;
    history.replaceState(null, '', `?${new URLSearchParams({ token })}`);
    source?.close();
    source = openEventSource();
  };
}

/** Returns a function that removes `listener`. */
export function onEvent<Name extends keyof WindowEvents>(
  name: Name,
  listener: (data: WindowEvents[Name]) => unknown,
): () => void {
  source ??= openEventSource();
  const handleEvent = (event: Event): void => void listener((event as CustomEvent<WindowEvents[Name]>).detail);
  eventBus.addEventListener(name, handleEvent);
  return () => eventBus.removeEventListener(name, handleEvent);
}

/** Waits for a pending connection attempt, then returns whether the event stream is open. */
export async function isConnected(): Promise<boolean> {
  source ??= openEventSource();
  if (source.readyState === EventSource.CONNECTING) {
    await new Promise((resolve) => eventBus.addEventListener('connection', resolve, { once: true }));
  }
  return source.readyState === EventSource.OPEN;
}
