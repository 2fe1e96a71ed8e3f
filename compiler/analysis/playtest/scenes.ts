import type { Rulebook } from '../../../engine/rulebook.ts';
import type { Frame, Position } from '../../../schema/save.ts';

/** Follows what the player would say is going on: the outermost piece of story under way, or else the rule in hand. */
export class Scenes {
  /** A call keeps the name of the first story that it led to. */
  private readonly stories = new WeakMap<Frame, string>();
  private left = '';

  constructor(private readonly book: Rulebook) {}

  enter({ frames }: Position, section: string): void {
    const frame = frames.at(-1) as Frame;
    if (frames.length === 1) this.stories.delete(frame);
    if (!this.stories.has(frame) && !this.book.section(section).quiet) this.stories.set(frame, section);
  }

  leave(position: Position): void {
    this.left = this.sceneOf(position);
  }

  /** An ending that is a scene of its own was brought about by the one before. */
  causeOf(position: Position, ending: string): string {
    const scene = this.sceneOf(position);
    return scene === ending && position.frames.length === 1 ? this.left : scene;
  }

  private sceneOf({ frames }: Position): string {
    const story = frames.find((frame) => this.stories.has(frame));
    return (story ? this.stories.get(story) : frames.findLast(({ row }) => !row)?.unit) ?? '';
  }
}
