/** The whole of the page that `turnto dev` serves as the story map. */
import { h, render } from 'preact';
import { StoryMap } from '../dev/story-map/StoryMap.tsx';

render(h(StoryMap, null), document.body);
