const POLL_MS = 400;

/**
 * Runs `look` now and again until it is stopped. Files are followed by asking, which unlike a watcher
 * survives saves by rename, deleted folders, network drives and reconnections alike.
 */
export function poll(look: (stopped: () => boolean) => Promise<void>): () => void {
  let stopped = false;
  const again = async (): Promise<void> => {
    if (stopped) return;
    await look(() => stopped).finally(() => setTimeout(again, POLL_MS));
  };
  void again();
  return () => void (stopped = true);
}
