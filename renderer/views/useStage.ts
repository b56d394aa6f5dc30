import { useLayoutEffect, useRef, type RefObject } from 'react';
import { Stage } from './Stage';

/** What a stage shows. It adds its own objects to `stage.root`, and is told what to draw. */
export interface Scene<Content> {
  /** It may give `false` if the picture is as it was. */
  draw(content: Content, stage: Stage): boolean | void;
  destroy(): void;
}

/** Fills `host` with a stage, drawn again after each render of the component. `createScene` must not change. */
export function useStage<Content>(
  host: RefObject<HTMLElement | null>,
  createScene: (stage: Stage) => Scene<Content>,
  content: Content,
): void {
  const latest = useRef(content);
  const current = useRef<Stage>(undefined);
  useLayoutEffect(() => {
    const stage = new Stage(host.current!, () => scene.draw(latest.current, stage));
    const scene = createScene(stage);
    current.current = stage;
    return () => {
      scene.destroy();
      stage.close();
    };
  }, [host, createScene]);
  useLayoutEffect(() => {
    latest.current = content;
    current.current?.hurry();
  });
}
